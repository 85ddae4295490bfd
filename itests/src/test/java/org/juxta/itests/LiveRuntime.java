package org.juxta.itests;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.juxta.api.pipeline.Juxta;
import org.juxta.runtime.Container;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** The built runtime in this JVM. The API comes from the test's class path, so tests call services directly. */
public final class LiveRuntime implements AutoCloseable {
    /** The folder that the build assembled. */
    public static final Path HOME = Path.of(System.getProperty("juxta.home")).normalize();

    private final Container container;

    /**
     * Starts every bundle, with a watched plug-in folder.
     *
     * @param sharedPackages test packages that bundles may import, to share latches with a test
     */
    public LiveRuntime(Path plugins, String... sharedPackages) throws IOException, BundleException {
        Path api = jar("org.juxta.api");
        List<String> exports = new ArrayList<>(List.of(sharedPackages));
        try (JarFile file = new JarFile(api.toFile())) {
            exports.add(file.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE));
        }
        container = new Container(Map.of(
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                String.join(",", exports),
                "juxta.plugins",
                plugins.toString(),
                "juxta.plugins.watch",
                "true"));
        container.start(jars().stream().filter(jar -> !jar.equals(api)).toList());
    }

    /** The jar of a built-in bundle. */
    public static Path jar(String symbolicName) throws IOException {
        return jars().stream()
                .filter(jar -> jar.getFileName().toString().startsWith(symbolicName + "-"))
                .findFirst()
                .orElseThrow();
    }

    public BundleContext context() {
        return container.context();
    }

    public <S> S service(Class<S> type) {
        return context().getService(Objects.requireNonNull(context().getServiceReference(type), type.getName()));
    }

    public Juxta juxta() {
        return service(Juxta.class);
    }

    public Bundle bundle(String symbolicName) {
        return Stream.of(context().getBundles())
                .filter(bundle -> symbolicName.equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() throws BundleException, IOException, InterruptedException {
        container.close();
    }

    private static List<Path> jars() throws IOException {
        return Container.jarsIn(HOME.resolve("bundles"));
    }
}
