package org.juxta.runtime;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** Starts Juxta. Where the API is on the class path, as under Spark, that copy takes the place of its bundle. */
public final class Boot {
    private Boot() {}

    public static boolean isApi(Path jar) {
        return jar.getFileName().toString().startsWith("org.juxta.api-");
    }

    /** Starts the bundles, in a container whose cache lies in a scratch folder until the JVM ends. */
    public static Container start(List<Path> jars, Map<String, String> properties, Path scratch)
            throws IOException, BundleException {
        boolean shared = Boot.class.getResource("/org/juxta/api/Job.class") != null;
        Map<String, String> all = new HashMap<>(properties);
        List<Path> bundles = new ArrayList<>();
        for (Path jar : jars) {
            if (shared && isApi(jar)) {
                all.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, exports(jar));
            } else {
                bundles.add(jar);
            }
        }
        Container container = new Container(all, scratch);
        Runtime.getRuntime().addShutdownHook(new Thread(container::abandon));
        container.start(bundles);
        return container;
    }

    private static String exports(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return file.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE);
        }
    }
}
