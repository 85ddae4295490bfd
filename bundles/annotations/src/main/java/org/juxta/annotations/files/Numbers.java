package org.juxta.annotations.files;

import com.fasterxml.jackson.core.io.NumberInput;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;

/** Parses decimal numbers, and none of what else Java takes for one: {@code 5f}, {@code 0x1p3}, {@code NaN}. */
public final class Numbers {
    private static final int MOST_INT_DIGITS = 9;

    /** No coordinate is larger, and areas and moments of those that are would overflow. */
    private static final double LARGEST = 1e15;

    private Numbers() {}

    /** The finite number that a text spells, or NaN. */
    public static double parse(String text) {
        return parse(text.toCharArray(), 0, text.length());
    }

    /** The number that a few digits spell, or -1 for any other characters. Most coordinates are such. */
    public static int digits(char[] chars, int from, int to) {
        int value = 0;
        int at = from;
        while (at < to && (char) (chars[at] - '0') <= 9) {
            value = 10 * value + chars[at++] - '0';
        }
        return at == to && from < to && to - from <= MOST_INT_DIGITS ? value : -1;
    }

    /** The finite number that some characters spell, or NaN. */
    public static double parse(char[] chars, int from, int to) {
        int whole = digits(chars, from, to);
        if (whole >= 0) {
            return whole;
        }
        for (int at = from; at < to; at++) {
            char c = chars[at];
            if ((c < '0' || c > '9') && c != '.' && c != '-' && c != '+' && c != 'e' && c != 'E') {
                return Double.NaN;
            }
        }
        if (from == to) {
            return Double.NaN;
        }
        try {
            double value = NumberInput.parseDouble(chars, from, to - from, true);
            // Adding zero turns -0 into 0, which compares and prints as users expect.
            return Math.abs(value) <= LARGEST ? value + 0.0 : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /**
     * The number of a word between blanks, in which a comma can only be the decimal mark.
     *
     * @throws InputException without a place, if it is none
     */
    public static double ofWord(String word) {
        double value = parse(word.replace(',', '.'));
        if (Double.isNaN(value)) {
            throw new InputException(Faults.quote(word) + " is not a number");
        }
        return value;
    }

    /**
     * The number in a field of this name.
     *
     * @throws InputException without a place, if it is none
     */
    public static double named(String name, String text) {
        double value = parse(text);
        if (Double.isNaN(value)) {
            throw new InputException(
                    name + " is " + (text.isEmpty() ? "missing" : Faults.quote(text) + ", not a number"));
        }
        return value;
    }
}
