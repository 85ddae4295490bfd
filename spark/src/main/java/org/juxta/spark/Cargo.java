package org.juxta.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import org.juxta.api.cluster.Connector;
import org.juxta.runtime.Boot;
import org.juxta.runtime.Container;

/**
 * What an executor needs to boot the driver's Juxta.
 *
 * @param bundles the names of files that Spark hands out
 * @param plugins the jars by name, as they were when the job began
 */
record Cargo(List<String> bundles, Map<String, byte[]> plugins, SerializableConfiguration hadoop)
        implements Serializable {
    static Cargo ship(Connector.Kit kit, JavaSparkContext context) throws IOException {
        List<String> bundles = new ArrayList<>();
        for (Path jar : Container.jarsIn(kit.home().resolve("lib"))) {
            context.addJar(jar.toUri().toString());
        }
        for (Path jar : Container.jarsIn(kit.home().resolve("bundles"))) {
            bundles.add(jar.getFileName().toString());
            if (Boot.isApi(jar)) {
                context.addJar(jar.toUri().toString());
            } else {
                context.addFile(jar.toUri().toString());
            }
        }
        Map<String, byte[]> plugins = new TreeMap<>();
        for (Path jar : Files.isDirectory(kit.plugins()) ? Container.jarsIn(kit.plugins()) : List.<Path>of()) {
            plugins.put(jar.getFileName().toString(), Files.readAllBytes(jar));
        }
        return new Cargo(bundles, plugins, new SerializableConfiguration(context.hadoopConfiguration()));
    }
}
