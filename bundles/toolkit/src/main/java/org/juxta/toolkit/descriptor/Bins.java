package org.juxta.toolkit.descriptor;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts measurements in ranges that hold about equally many units. */
final class Bins {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
    private static final int MOST_BINS = 4;
    private static final int UNITS_PER_BIN = 5;
    private static final int ALWAYS_CODES = 5;
    private static final int MOST_CODES = 12;
    private static final int LEAST_DIGITS = 3;

    private Bins() {}

    /** The range of each value, from low to high; nothing if the values are no measurements. */
    static Map<String, String> ranges(DescriptorValues given) {
        Set<String> values = given.weights().keySet();
        if (!values.stream().allMatch(Bins::isNumber)) {
            return Map.of();
        }
        NavigableMap<BigDecimal, Long> weights = new TreeMap<>();
        given.weights().forEach((value, weight) -> weights.merge(number(value), weight, Long::sum));
        if (areCodes(weights.keySet(), given.units())) {
            return Map.of();
        }
        NavigableMap<BigDecimal, List<String>> spellings = new TreeMap<>();
        values.forEach(value -> spellings
                .computeIfAbsent(number(value), unused -> new ArrayList<>())
                .add(value));
        Map<String, String> ranges = new LinkedHashMap<>();
        NavigableSet<BigDecimal> numbers = weights.navigableKeySet();
        split(weights, Math.max(2, Math.min(MOST_BINS, given.units() / UNITS_PER_BIN)))
                .forEach((low, high) -> {
                    String range = end(low, numbers.lower(low), RoundingMode.FLOOR)
                            + DescriptorItem.RANGE
                            + end(high, numbers.higher(high), RoundingMode.CEILING);
                    spellings
                            .subMap(low, true, high, true)
                            .values()
                            .forEach(same -> same.forEach(value -> ranges.put(value, range)));
                });
        return ranges;
    }

    static boolean isNumber(String value) {
        return NUMBER.matcher(value.strip()).matches();
    }

    static BigDecimal number(String value) {
        return new BigDecimal(value.strip());
    }

    /** Grades and scores: very few values, or a few whole ones that units share. */
    private static boolean areCodes(Set<BigDecimal> numbers, int units) {
        return numbers.size() <= ALWAYS_CODES
                || (numbers.size() <= Math.min(MOST_CODES, units / 2)
                        && numbers.stream().allMatch(Bins::isWhole));
    }

    private static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }

    /** The lowest and highest number of each bin. Each takes its share of what is left, so ties starve no later one. */
    private static Map<BigDecimal, BigDecimal> split(NavigableMap<BigDecimal, Long> weights, int bins) {
        Map<BigDecimal, BigDecimal> ends = new TreeMap<>();
        long left = weights.values().stream().mapToLong(Long::longValue).sum();
        long held = 0;
        int binsLeft = bins;
        BigDecimal low = weights.firstKey();
        for (Map.Entry<BigDecimal, Long> entry : weights.entrySet()) {
            if (held > 0 && binsLeft > 1 && (2 * held + entry.getValue()) * binsLeft > 2 * left) {
                low = entry.getKey();
                left -= held;
                held = 0;
                binsLeft--;
            }
            held += entry.getValue();
            ends.put(low, entry.getKey());
        }
        return ends;
    }

    /** An end of a range, rounded outward to few digits, but never as far as the next number outside. */
    private static String end(BigDecimal exact, @Nullable BigDecimal outside, RoundingMode outward) {
        for (int digits = Math.max(LEAST_DIGITS, exact.precision() - exact.scale()); ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits, outward));
            if (outside == null || rounded.compareTo(outside) == exact.compareTo(outside)) {
                return rounded.stripTrailingZeros().toPlainString();
            }
        }
    }
}
