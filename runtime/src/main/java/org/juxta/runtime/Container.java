package org.juxta.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/** A running Felix. Its cache is new each time, so it never serves a stale bundle and is never shared. */
public final class Container implements AutoCloseable {
    /** The shell uses this bundle as a library. Started, it would open a second shell. */
    private static final String GOGO_JLINE = "org.apache.felix.gogo.jline";

    private static final long STOP_MILLIS = 5_000;

    private final Path cache;
    private final Framework framework;

    /** Prepares a framework, with properties that add to or replace the usual ones. */
    public Container(Map<String, String> properties) throws IOException {
        this(properties, Path.of(System.getProperty("java.io.tmpdir")));
    }

    Container(Map<String, String> properties, Path scratch) throws IOException {
        // Files.createTempDirectory would spend a twentieth of the start on seeding SecureRandom.
        cache = Files.createDirectory(scratch.resolve("juxta-" + System.nanoTime()));
        // The cache holds copies of the user's plug-ins, so only its owner may enter it.
        cache.toFile().setExecutable(false, false);
        cache.toFile().setExecutable(true, true);
        Map<String, String> configuration = new HashMap<>();
        configuration.put(Constants.FRAMEWORK_STORAGE, cache.toString());
        configuration.put(Constants.FRAMEWORK_BOOTDELEGATION, "sun.misc");
        configuration.put("felix.cache.locking", "false");
        configuration.put("felix.service.urlhandlers", "false");
        configuration.put("felix.resolver.parallelism", "1");
        // A plug-in may replace a built-in bundle of the same name and version.
        configuration.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
        // The engine reports broken bundles and components itself, without stack traces.
        configuration.put("felix.log.level", "0");
        configuration.put("ds.log.enabled", "false");
        configuration.putAll(properties);
        framework = new Felix(configuration);
    }

    /** Lists the jars of a folder by name, which keeps bundle ids the same from run to run. */
    public static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    /** Starts the framework and these bundles. Their services are registered when this returns. */
    public void start(List<Path> jars) throws BundleException, IOException {
        Rehearsals.ofXml();
        framework.start();
        // Felix would rewrite this file at each install, a twelfth of the start, for a restart that never comes.
        Files.createDirectories(context().getDataFile("bundle.id").toPath());
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : jars) {
            bundles.add(context().installBundle("reference:" + jar.toUri()));
        }
        // One resolution is faster than one for each. A bundle that fails it says why when it is started.
        framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
        bundles.forEach(Rehearsals::of);
        for (Bundle bundle : bundles) {
            if (!GOGO_JLINE.equals(bundle.getSymbolicName())) {
                bundle.start(Bundle.START_TRANSIENT);
            }
        }
    }

    /** Returns the system bundle's context. */
    public BundleContext context() {
        return framework.getBundleContext();
    }

    /** Begins to stop every bundle, and returns at once. */
    public void stop() {
        try {
            framework.stop();
        } catch (BundleException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Stops every bundle and deletes the cache. */
    @Override
    public void close() throws IOException, InterruptedException {
        stop();
        framework.waitForStop(STOP_MILLIS);
        deleteCache();
    }

    /** Deletes the cache without stopping anything, for a JVM that is ending. */
    void abandon() {
        try {
            if (Files.exists(cache)) {
                deleteCache();
            }
        } catch (IOException | UncheckedIOException inUseOrGone) {
            // Windows keeps open jars, and Spark may have cleared the folder first. It is a temporary one.
        }
    }

    private void deleteCache() throws IOException {
        try (Stream<Path> files = Files.walk(cache)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        }
    }
}
