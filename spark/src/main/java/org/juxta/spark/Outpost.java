package org.juxta.spark;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;
import org.juxta.api.JuxtaException;
import org.juxta.runtime.Boot;
import org.juxta.runtime.Container;
import org.juxta.spark.files.HadoopFiles;
import org.osgi.framework.BundleException;
import org.osgi.framework.ServiceReference;

/** The Felix of an executor, which is booted by its first errand. */
final class Outpost {
    private static @Nullable Outpost running;

    private final Container container;
    private final Codec codec;
    private final Map<Object, SoftReference<Object>> memory = new ConcurrentHashMap<>();

    private Outpost(Cargo cargo) throws IOException, BundleException {
        System.setProperty("java.awt.headless", "true");
        Path scratch = Path.of(SparkFiles.getRootDirectory()).toAbsolutePath();
        Path plugins = Files.createTempDirectory(scratch, "plugins");
        for (Map.Entry<String, byte[]> plugin : cargo.plugins().entrySet()) {
            Files.write(plugins.resolve(plugin.getKey()), plugin.getValue());
        }
        container = Boot.start(
                cargo.bundles().stream().map(scratch::resolve).toList(),
                Map.of("juxta.plugins", plugins.toString()),
                scratch);
        codec = Codec.ofExecutor(
                new HadoopFiles(cargo.hadoop().value()),
                List.of(container.context().getBundles()));
    }

    static synchronized Outpost of(Cargo cargo) throws IOException, BundleException {
        if (running == null) {
            running = new Outpost(cargo);
        }
        return running;
    }

    /** Under a local master the executor is this process, whose next job may have other plug-ins. */
    static synchronized void leave() {
        Outpost outpost = running;
        running = null;
        if (outpost != null) {
            outpost.container.stop();
        }
    }

    Codec codec() {
        return codec;
    }

    <S> S service(Class<S> type) {
        ServiceReference<S> reference = container.context().getServiceReference(type);
        S service = reference == null ? null : container.context().getService(reference);
        if (service == null) {
            throw new JuxtaException(
                    "the executors lack the service " + type.getSimpleName() + "; its feature is left out");
        }
        return service;
    }

    Object remembered(Object key, Supplier<?> maker) {
        Object value =
                Optional.ofNullable(memory.get(key)).map(SoftReference::get).orElseGet(maker);
        memory.put(key, new SoftReference<>(value));
        return value;
    }
}
