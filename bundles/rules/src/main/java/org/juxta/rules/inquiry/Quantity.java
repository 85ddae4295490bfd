package org.juxta.rules.inquiry;

import java.math.BigDecimal;
import java.math.MathContext;
import org.juxta.api.rule.Measures;

/** Says how often a rule holds in words, never claiming more than its figures. */
public final class Quantity {
    private static final double NEARLY_ALL = 0.95;

    private Quantity() {}

    /**
     * "each tie is within a person", "nearly every tie is …", or "a tie is … in 74% of cases".
     *
     * @param subject in the singular, which spares labels a plural
     */
    public static String sentence(Measures measures, String subject, String predicate) {
        if (measures.confidence() >= NEARLY_ALL) {
            return (measures.count() == measures.covered() ? "each " : "nearly every ") + subject + " " + predicate;
        }
        long percent = Math.round(100 * measures.confidence());
        return one(subject) + " " + predicate + " in " + (percent == 0 ? "under 1" : percent) + "% of cases";
    }

    /** A mean to three digits. */
    public static String rounded(double mean) {
        return BigDecimal.valueOf(mean)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** A noun with its indefinite article. A number or a code gets none. */
    public static String one(String noun) {
        return (noun.matches("(?is)[aeiou].*") ? "an " : noun.matches("(?is)[a-z].*") ? "a " : "") + noun;
    }
}
