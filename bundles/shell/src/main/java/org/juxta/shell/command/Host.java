package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.scene.SceneCollection;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/**
 * What all calls in one process share.
 *
 * @param terminals the digits of the standard streams that are terminals, such as "02"
 * @param readerHasLeft whether standard output is a pipe that was closed at its other end
 * @param sources the files that each collection was read from, which no output may replace
 */
public record Host(
        BundleContext context,
        String terminals,
        BooleanSupplier readerHasLeft,
        Map<SceneCollection, Set<Path>> sources) {

    public Host(BundleContext context, String terminals, BooleanSupplier readerHasLeft) {
        this(context, terminals, readerHasLeft, Collections.synchronizedMap(new WeakHashMap<>()));
    }

    public String version() {
        return context.getBundle().getVersion().toString();
    }

    public boolean isTerminal(int stream) {
        return terminals.contains(Integer.toString(stream));
    }

    /** The extensions of this moment; none if the engine is stopped. */
    public List<ExtensionInfo> extensions() {
        ServiceReference<Juxta> reference = context.getServiceReference(Juxta.class);
        Juxta juxta = reference == null ? null : context.getService(reference);
        return juxta == null ? List.of() : juxta.extensions();
    }

    /**
     * The service of this moment. It is not released: that would deactivate it and drop its caches after each
     * command, and the framework lets go of it when it is unregistered.
     */
    <S> S service(Class<S> type, String feature) {
        ServiceReference<S> reference = context.getServiceReference(type);
        S service = reference == null ? null : context.getService(reference);
        if (service == null) {
            throw new JuxtaException("this command needs the feature '" + feature + "', which is left out or stopped");
        }
        return service;
    }
}
