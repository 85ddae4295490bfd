package org.juxta.engine;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.resource.Namespace;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** Says in a user's words why a bundle does not start, or gives no extension. */
record Diagnosis(Bundle engine, FrameworkWiring wiring, ServiceComponentRuntime components) {
    private static final Pattern IMPORT =
            Pattern.compile("osgi\\.wiring\\.package=([^)]+)\\)(?:\\(version>=([^)]+)\\))?");

    String whyNotStarted(Bundle bundle, Throwable failure) {
        for (BundleRequirement need : bundle.adapt(BundleRevision.class).getDeclaredRequirements(null)) {
            String resolution = need.getDirectives().get(Namespace.REQUIREMENT_RESOLUTION_DIRECTIVE);
            boolean atStart = !need.getDirectives().containsKey(Namespace.REQUIREMENT_EFFECTIVE_DIRECTIVE);
            if (resolution == null && atStart && wiring.findProviders(need).isEmpty()) {
                return unmet(need.getDirectives().getOrDefault(Namespace.REQUIREMENT_FILTER_DIRECTIVE, ""));
            }
        }
        return "it did not start: " + Failures.describe(failure);
    }

    private String unmet(String filter) {
        Matcher needed = IMPORT.matcher(filter);
        if (!needed.find()) {
            return filter.contains("osgi.ee")
                    ? "it was built for a newer Java than this one, "
                            + Runtime.version().feature()
                    : "it needs " + filter + ", which nothing here provides";
        }
        String name = needed.group(1);
        String version = needed.group(2) == null ? "" : " " + needed.group(2);
        return versionHere(name)
                .map(here -> "it was built for another API version: it needs " + name + version
                        + ", and this Juxta has " + here)
                .orElse("it needs the package " + name + version + ", which nothing here provides");
    }

    private Optional<Object> versionHere(String packageName) {
        for (Bundle bundle : engine.getBundleContext().getBundles()) {
            BundleRevision revision = bundle.adapt(BundleRevision.class);
            for (BundleCapability export : revision == null ? List.<BundleCapability>of() : exports(revision)) {
                if (packageName.equals(export.getAttributes().get(PackageNamespace.PACKAGE_NAMESPACE))) {
                    return Optional.ofNullable(
                            export.getAttributes().get(PackageNamespace.CAPABILITY_VERSION_ATTRIBUTE));
                }
            }
        }
        return Optional.empty();
    }

    private static List<BundleCapability> exports(BundleRevision revision) {
        return revision.getDeclaredCapabilities(PackageNamespace.PACKAGE_NAMESPACE);
    }

    /** Whether a bundle is there for other plug-ins to import. */
    boolean isLibrary(Bundle bundle) {
        BundleWiring wired = bundle.adapt(BundleWiring.class);
        return wired != null
                && !exports(wired.getRevision()).isEmpty()
                && components.getComponentDescriptionDTOs(bundle).isEmpty();
    }

    String whyNoExtension(Bundle bundle) {
        for (ComponentDescriptionDTO component : components.getComponentDescriptionDTOs(bundle)) {
            for (ComponentConfigurationDTO state : components.getComponentConfigurationDTOs(component)) {
                if (state.failure != null) {
                    return component.name + " threw " + rootCause(state.failure);
                }
                if (state.unsatisfiedReferences.length > 0) {
                    return component.name + " waits for a service for " + state.unsatisfiedReferences[0].name;
                }
            }
        }
        return "it offers no reader, extractor, relation model, miner or descriptor: is the class public, with @Component?";
    }

    /** The last cause in a printed stack trace. */
    private static String rootCause(String trace) {
        String marker = "Caused by: ";
        int last = trace.lastIndexOf(marker);
        return trace.substring(last < 0 ? 0 : last + marker.length())
                .lines()
                .findFirst()
                .orElse("");
    }
}
