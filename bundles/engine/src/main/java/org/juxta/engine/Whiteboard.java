package org.juxta.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.ExtensionInfo.State;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;

/** The extension services in the framework. Their code first runs when someone asks for them, never while binding. */
final class Whiteboard {
    /** What some bundles offer. */
    record Offer(List<Registration<?>> registrations, List<ExtensionInfo> refused) {
        boolean isEmpty() {
            return registrations.isEmpty() && refused.isEmpty();
        }
    }

    private final BundleContext context;
    private final Diagnosis diagnosis;
    private final RelationCache cache;
    private final Map<List<?>, Service<?>> services = new ConcurrentHashMap<>();

    Whiteboard(BundleContext context, Diagnosis diagnosis, RelationCache cache) {
        this.context = context;
        this.diagnosis = diagnosis;
        this.cache = cache;
    }

    <E extends Extension> void add(Kind<E> kind, ServiceReference<E> reference) {
        Bundle bundle = reference.getBundle();
        if (bundle != null) {
            services.put(List.of(kind.name(), reference), new Service<>(kind, reference, bundle));
        }
    }

    void remove(Kind<?> kind, ServiceReference<?> reference) {
        Service<?> service = services.remove(List.of(kind.name(), reference));
        if (service != null) {
            service.leave();
        }
    }

    Offer offerOf(Predicate<Bundle> bundles) {
        Offer offer = new Offer(new ArrayList<>(), new ArrayList<>());
        for (Service<?> service : services.values()) {
            if (bundles.test(service.bundle)) {
                service.addTo(offer);
            }
        }
        return offer;
    }

    private final class Service<E extends Extension> {
        private final Kind<E> kind;
        private final ServiceReference<E> reference;
        private final Bundle bundle;
        private volatile @Nullable Registration<E> registration;
        private volatile boolean gone;
        private @Nullable ExtensionInfo refusal;

        Service(Kind<E> kind, ServiceReference<E> reference, Bundle bundle) {
            this.kind = kind;
            this.reference = reference;
            this.bundle = bundle;
        }

        synchronized void addTo(Offer offer) {
            if (registration == null && refusal == null) {
                load();
            }
            Registration<E> loaded = registration;
            if (gone) {
                // It may have left while it was being loaded.
                leave();
            } else if (loaded != null) {
                offer.registrations().add(loaded);
            } else {
                offer.refused().add(Objects.requireNonNull(refusal));
            }
        }

        private void load() {
            int ranking = reference.getProperty(Constants.SERVICE_RANKING) instanceof Integer given ? given : 0;
            Origin origin = new Origin(bundle.getVersion().toString(), Locations.source(bundle), ranking);
            try {
                E extension = context.getService(reference);
                if (extension == null) {
                    throw new JuxtaException(diagnosis.whyNoExtension(bundle));
                }
                registration = new Registration<>(kind, extension, origin);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                String reason = e instanceof JuxtaException
                        ? Objects.requireNonNull(e.getMessage())
                        : "it threw " + Failures.describe(e);
                refusal = new ExtensionInfo(
                        kind.name(),
                        origin.source(),
                        origin.version(),
                        State.REFUSED,
                        "",
                        List.of(),
                        origin.source(),
                        reason);
            }
        }

        /** Takes no lock that loading holds, so that unbinding returns at once. */
        void leave() {
            gone = true;
            Registration<E> loaded = registration;
            if (loaded != null) {
                loaded.revoke();
                cache.forget(loaded);
            }
        }
    }
}
