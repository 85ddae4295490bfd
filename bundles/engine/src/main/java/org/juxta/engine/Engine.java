package org.juxta.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.juxta.api.JuxtaException;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extract.Extractor;
import org.juxta.api.image.Imaging;
import org.juxta.api.mine.Miner;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.plugin.Plugins;
import org.juxta.api.read.SceneReader;
import org.juxta.api.relation.RelationModel;
import org.osgi.annotation.bundle.Capability;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/**
 * Wires the engine into the framework, as the services {@link Juxta} and {@link Plugins}. The framework property
 * {@code juxta.plugins} names the plug-in folder, and {@code juxta.plugins.watch} has it watched between questions too.
 */
@Component(immediate = true)
@Capability(namespace = "osgi.service", attribute = "objectClass:List<String>=\"org.juxta.api.pipeline.Juxta\"")
@Capability(namespace = "osgi.service", attribute = "objectClass:List<String>=\"org.juxta.api.plugin.Plugins\"")
public final class Engine {
    private static final long POLL_MILLISECONDS = 200;

    private final BundleContext context;
    private final Whiteboard whiteboard;
    private final PluginFolder folder;
    private final Juxta pipeline;
    private final Plugins plugins;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "juxta-plugin-watcher");
        thread.setDaemon(true);
        return thread;
    });
    private List<ServiceRegistration<?>> services = List.of();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable Imaging imaging;

    @Activate
    public Engine(BundleContext context, @Reference ServiceComponentRuntime components) {
        this.context = context;
        FrameworkWiring wiring = context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
        Diagnosis diagnosis = new Diagnosis(context.getBundle(), wiring, components);
        RelationCache cache = new RelationCache();
        String path = Objects.requireNonNullElseGet(
                context.getProperty("juxta.plugins"),
                () -> context.getDataFile("plugins").getPath());
        whiteboard = new Whiteboard(context, diagnosis, cache);
        folder = new PluginFolder(Path.of(path).toAbsolutePath(), context, whiteboard, diagnosis);
        pipeline = new Pipeline(folder::catalogue, () -> Optional.ofNullable(imaging), cache);
        plugins = new PluginManager(folder, context, whiteboard, diagnosis);
    }

    @Activate
    void start() {
        services = List.of(
                context.registerService(Juxta.class, pipeline, null),
                context.registerService(Plugins.class, plugins, null));
        if (Boolean.parseBoolean(context.getProperty("juxta.plugins.watch"))) {
            var unused = watcher.scheduleWithFixedDelay(
                    this::poll, POLL_MILLISECONDS, POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        }
    }

    private void poll() {
        try {
            folder.synchronise();
        } catch (JuxtaException e) {
            // The next question meets the same fault, and has a user to tell.
        }
    }

    @Deactivate
    void stop() {
        watcher.shutdown();
        services.forEach(ServiceRegistration::unregister);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addReader(ServiceReference<SceneReader> reader) {
        whiteboard.add(Kind.READER, reader);
    }

    void removeReader(ServiceReference<SceneReader> reader) {
        whiteboard.remove(Kind.READER, reader);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addExtractor(ServiceReference<Extractor> extractor) {
        whiteboard.add(Kind.EXTRACTOR, extractor);
    }

    void removeExtractor(ServiceReference<Extractor> extractor) {
        whiteboard.remove(Kind.EXTRACTOR, extractor);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addModel(ServiceReference<RelationModel> model) {
        whiteboard.add(Kind.RELATION, model);
    }

    void removeModel(ServiceReference<RelationModel> model) {
        whiteboard.remove(Kind.RELATION, model);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addMiner(ServiceReference<Miner> miner) {
        whiteboard.add(Kind.MINER, miner);
    }

    void removeMiner(ServiceReference<Miner> miner) {
        whiteboard.remove(Kind.MINER, miner);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addDescriptor(ServiceReference<ImageDescriptor> descriptor) {
        whiteboard.add(Kind.DESCRIPTOR, descriptor);
    }

    void removeDescriptor(ServiceReference<ImageDescriptor> descriptor) {
        whiteboard.remove(Kind.DESCRIPTOR, descriptor);
    }
}
