package org.juxta.toolkit.descriptor;

/**
 * Something that a scene's descriptor can be.
 *
 * @param value as the scenes have it, or a range of numbers with both its ends, {@code 40..55}
 */
public record DescriptorItem(String key, String value, boolean isRange) {
    /** Stands between the ends of a range. */
    public static final String RANGE = "..";
}
