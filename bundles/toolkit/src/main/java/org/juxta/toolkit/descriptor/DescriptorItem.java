package org.juxta.toolkit.descriptor;

import java.math.BigDecimal;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Something that a scene's descriptor can be.
 *
 * @param value as the scenes have it, or a range of numbers with both its ends, {@code 40..55}
 */
public record DescriptorItem(String key, String value, boolean isRange) {
    /** Stands between the ends of a range. */
    public static final String RANGE = "..";

    /** The regular expression of an end of a range. */
    public static final String NUMBER = "[+-]?\\d++(?:\\.\\d++)?(?:[eE][+-]?\\d{1,3})?";

    /** Whether it is a range whose ends are the wrong way round. */
    public boolean isEmpty() {
        return isRange && end(0).compareTo(end(1)) > 0;
    }

    /** Tells which values of the descriptor are this item. */
    public Predicate<String> test() {
        if (!isRange) {
            return value::equals;
        }
        BigDecimal low = end(0);
        BigDecimal high = end(1);
        return given -> Bins.isNumber(given)
                && Bins.number(given).compareTo(low) >= 0
                && Bins.number(given).compareTo(high) <= 0;
    }

    private BigDecimal end(int which) {
        return new BigDecimal(value.split(Pattern.quote(RANGE), -1)[which]);
    }
}
