package org.juxta.shell.command;

import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.Juxta;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** What all calls in one process share. */
public final class Host {
    private final BundleContext context;
    private final OutputStream standardOutput;
    private final BooleanSupplier readerHasLeft;
    private final Origins origins = new Origins();

    public Host(BundleContext context, OutputStream standardOutput, BooleanSupplier readerHasLeft) {
        this.standardOutput = standardOutput;
        this.context = context;
        this.readerHasLeft = readerHasLeft;
    }

    public BundleContext context() {
        return context;
    }

    public String version() {
        return context.getBundle().getVersion().toString();
    }

    /** Whether a standard stream is a terminal. The launcher lists the numbers of those that are. */
    public boolean isTerminal(int stream) {
        return Objects.requireNonNullElse(context.getProperty("juxta.terminals"), "")
                .contains(Integer.toString(stream));
    }

    /** The process's own, which stays open when an interrupt closes Gogo's. */
    OutputStream standardOutput() {
        return standardOutput;
    }

    /** Whether standard output is a pipe that was closed at its other end. */
    boolean readerHasLeft() {
        return readerHasLeft.getAsBoolean();
    }

    Origins origins() {
        return origins;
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
