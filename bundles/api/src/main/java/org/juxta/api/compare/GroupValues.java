package org.juxta.api.compare;

import java.util.List;

/**
 * What the units of one group have of a pattern.
 *
 * @param units by name. A unit with too few of the pattern's objects to tell how they lie is not among them.
 */
public record GroupValues(String name, List<UnitValue> units) {
    /** The value is finite, and not negative. */
    public record UnitValue(String unit, double value) {}

    public GroupValues {
        units = List.copyOf(units);
    }

    /** NaN if no unit has a value. */
    public double mean() {
        return units.stream().mapToDouble(UnitValue::value).average().orElse(Double.NaN);
    }
}
