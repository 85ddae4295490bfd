package org.juxta.cluster;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.juxta.api.JuxtaException;
import org.juxta.api.cluster.Connector;
import org.juxta.toolkit.files.Folders;

/** Puts Spark in a class loader of its own, which shares only the API with the bundles. */
final class SparkLoader {
    private static final String CONNECTOR = "org.juxta.spark.SparkConnector";
    private static final ClassLoader API = Connector.class.getClassLoader();

    private SparkLoader() {}

    static Connector load(Path home) {
        try {
            // Under spark-submit, one class path has Spark, the connector and the API.
            boolean submitted = API.getResource(CONNECTOR.replace('.', '/') + ".class") != null;
            ClassLoader loader = submitted ? API : new URLClassLoader("spark", classPath(home), new ApiOnly());
            return loader.loadClass(CONNECTOR)
                    .asSubclass(Connector.class)
                    .getConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException | LinkageError e) {
            throw new JuxtaException("cannot load Spark; SPARK_HOME must hold Spark 4: " + e);
        }
    }

    private static URL[] classPath(Path home) throws IOException {
        Path connector = home.resolve("lib/juxta-spark.jar");
        Path spark = folderIn("SPARK_HOME")
                .filter(folder -> Files.isDirectory(folder.resolve("jars")) && Files.exists(connector))
                .orElseThrow(() -> new JuxtaException("--spark needs Apache Spark 4: set SPARK_HOME to the folder that"
                        + " holds its 'jars'. In a checkout, ./juxta fetches it when --spark is on its command line"));
        List<Path> entries = new ArrayList<>(List.of(connector));
        folderIn("HADOOP_CONF_DIR").ifPresent(entries::add);
        entries.addAll(Folders.list(spark.resolve("jars"), Folders.ending("jar")));
        URL[] urls = new URL[entries.size()];
        for (int at = 0; at < urls.length; at++) {
            urls[at] = entries.get(at).toUri().toURL();
        }
        return urls;
    }

    private static Optional<Path> folderIn(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }

    private static final class ApiOnly extends ClassLoader {
        ApiOnly() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("org.juxta.api.") ? API.loadClass(name) : super.findClass(name);
        }
    }
}
