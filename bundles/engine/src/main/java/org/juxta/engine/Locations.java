package org.juxta.engine;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.UUID;
import org.juxta.api.extension.ExtensionInfo;
import org.osgi.framework.Bundle;

/** What a bundle's location says about it. The launcher installs the built-in bundles, and only these, by reference. */
final class Locations {
    private static final String BUILT_IN = "reference:";
    private static final String TRIAL = "trial:";

    private Locations() {}

    /** A real URL, so that Felix's own {@code update} can read the jar again. */
    static String of(Path jar) {
        return jar.toUri().toString();
    }

    static String trialOf(Path jar) {
        return TRIAL + UUID.randomUUID() + ":" + of(jar);
    }

    /** Whether a bundle is only being tried, and so is hidden from jobs. */
    static boolean isTrial(Bundle bundle) {
        return bundle.getLocation().startsWith(TRIAL);
    }

    static String source(Bundle bundle) {
        String location = bundle.getLocation();
        if (location.startsWith(BUILT_IN)) {
            return ExtensionInfo.BUILT_IN;
        }
        // URLDecoder is made for forms, where a plus is a blank.
        String file = location.substring(location.lastIndexOf('/') + 1).replaceAll("%(?!\\p{XDigit}{2})", "%25");
        return URLDecoder.decode(file.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
