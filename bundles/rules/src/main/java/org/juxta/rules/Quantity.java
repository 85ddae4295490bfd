package org.juxta.rules;

import org.juxta.api.rule.Measures;

/** Says a rule's confidence in words, never claiming more than its figures. */
final class Quantity {
    private static final double NEARLY_ALL = 0.9;

    private Quantity() {}

    /** "each tie", "nearly every tie" or "74% of tie objects", to start a sentence. */
    static String of(Measures measures, String singular, String plural) {
        if (measures.count() == measures.covered()) {
            return "each " + singular;
        }
        return isSingular(measures) ? "nearly every " + singular : percent(measures) + " of " + plural;
    }

    /** Whether what {@link #of} gives takes "is" rather than "are". */
    static boolean isSingular(Measures measures) {
        return measures.confidence() >= NEARLY_ALL;
    }

    private static String percent(Measures measures) {
        long percent = Math.round(100 * measures.confidence());
        return percent == 0 ? "under 1%" : percent + "%";
    }
}
