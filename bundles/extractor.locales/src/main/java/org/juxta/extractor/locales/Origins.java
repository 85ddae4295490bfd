package org.juxta.extractor.locales;

import java.util.HashSet;
import java.util.Set;

/** Says from a label which pixels its locales were cut from, so that their touching is not taken for a finding. */
final class Origins {
    private static final String TEXTURE = "(^|-)(rough|[a-z]+-stripes)$";

    private Origins() {}

    static Set<String> of(String label) {
        String uncategorised = label.replaceFirst("-\\d+$", "");
        String tone = uncategorised.replaceFirst(TEXTURE, "");
        Set<String> origins = new HashSet<>();
        if (!tone.equals(uncategorised)) {
            origins.add("edges");
        }
        if (GreyLevels.LABELS.contains(tone)) {
            // The bright steps nest in each other and in the middle grey, which goes by either name.
            origins.addAll(Set.of("grey", "white"));
        } else if (!tone.isEmpty()) {
            origins.add(tone);
        }
        return origins;
    }
}
