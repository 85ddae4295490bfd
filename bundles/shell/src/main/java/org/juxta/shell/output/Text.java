package org.juxta.shell.output;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/** Values as text, the same in every locale. */
public final class Text {
    private static final double LARGEST_PLAIN_WHOLE = 1e15;

    private Text() {}

    /** Spells out the characters that would move a terminal's cursor or change its state. */
    public static String printable(String text) {
        int first = 0;
        while (first < text.length() && !isControl(text.charAt(first))) {
            first++;
        }
        if (first == text.length()) {
            return text;
        }
        StringBuilder safe = new StringBuilder().append(text, 0, first);
        for (int at = first; at < text.length(); at++) {
            char c = text.charAt(at);
            safe.append(isControl(c) ? String.format(Locale.ROOT, "\\u%04x", (int) c) : c);
        }
        return safe.toString();
    }

    /** A whole number with its thousands marked: 12,345. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder().append(number);
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** A number with its noun: "1 image", "2,500 images". */
    public static String counted(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A share as a percentage with up to three decimals. Only 0 and 1 are ever shown as 0% and 100%. */
    public static String percent(double share, int decimals) {
        long scale = (long) Math.pow(10, decimals);
        long rounded = Math.round(share * 100 * scale);
        String bound = rounded == 0 && share > 0 ? "<" : rounded == 100 * scale && share < 1 ? ">" : "";
        long shown = bound.isEmpty() ? rounded : rounded == 0 ? 1 : rounded - 1;
        return bound + BigDecimal.valueOf(shown, decimals).toPlainString() + "%";
    }

    /** A cell's value, with the parts of a list or a map joined by the separator. */
    static String of(@Nullable Object value, String separator) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Double number) {
            return isWhole(number) ? Long.toString(number.longValue()) : number.toString();
        }
        if (value instanceof Collection<?> parts) {
            StringJoiner joined = new StringJoiner(separator);
            parts.forEach(part -> joined.add(of(part, separator)));
            return joined.toString();
        }
        if (value instanceof Map<?, ?> map) {
            return of(map.entrySet(), separator);
        }
        return Objects.toString(value, "");
    }

    /** The columns that text takes in a terminal: two for a Chinese character, none for an accent. */
    static int width(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > '~') {
                return text.codePoints().map(WCWidth::wcwidth).sum();
            }
        }
        return text.length();
    }

    private static boolean isWhole(double number) {
        return number == Math.rint(number) && Math.abs(number) < LARGEST_PLAIN_WHOLE;
    }

    private static boolean isControl(char c) {
        boolean reordersText = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        return Character.isISOControl(c) || reordersText;
    }
}
