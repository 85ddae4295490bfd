package org.juxta.testkit;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Seeded changes to text, or to bytes that are held as one character each. */
public final class Damage {
    private static final Pattern NUMBER = Pattern.compile("[0-9.]+");
    private static final List<String> ODD_NUMBERS = List.of(
            "",
            "0",
            "-1",
            "NaN",
            "1e999",
            "1e308",
            "1e-320",
            "x",
            "0.5",
            "2147483647",
            "4294967296",
            "99999999999999999999");
    private static final String MARKS = "\"'\\,;:()[]{}<>&=#- \t\r\n";
    /** The ends of the ranges of whole numbers, in both byte orders. */
    private static final List<String> ODD_BYTES = List.of(
            "\0",
            "\1",
            "\377",
            "\0\0",
            "\377\377",
            "\0\0\0\0",
            "\377\377\377\377",
            "\177\377\377\377",
            "\377\377\377\177",
            "\200\0\0\0",
            "\0\0\0\200");

    private static final int LONGEST_CUT = 20;
    private static final int MOST_SHOWN = 2_000;

    private Damage() {}

    /** The text cut short, or changed in one place. */
    public static String once(String text, Random random) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + random.nextInt(1, LONGEST_CUT));
        // Moving the bytes of a binary file spoils all its offsets, so most changes leave them in place.
        boolean binary = text.indexOf(0) >= 0;
        return switch (binary && random.nextInt(4) > 0 ? random.nextInt(3) : random.nextInt(11)) {
            case 0 -> overwritten(text, from, Character.toString(random.nextInt(256)));
            case 1 -> overwritten(text, from, Input.anyOf(ODD_BYTES, random));
            case 2 ->
                from == to
                        ? text
                        : overwritten(text, from, Character.toString(text.charAt(from) ^ (1 << random.nextInt(8))));
            case 3 -> spliced(text, from, to, "");
            case 4 -> spliced(text, from, text.length(), "");
            case 5 -> spliced(text, from, from, text.substring(from, to).repeat(1 << random.nextInt(8)));
            case 6 -> overwritten(text, random.nextInt(text.length() + 1), text.substring(from, to));
            case 7 -> spliced(text, from, from, Character.toString(MARKS.charAt(random.nextInt(MARKS.length()))));
            default -> withOddNumber(text, random);
        };
    }

    /** The start of a text, with what is not plain ASCII spelled out. */
    public static String shown(String text) {
        return text.chars()
                .limit(MOST_SHOWN)
                .mapToObj(
                        c -> c == '\n' || (c >= ' ' && c <= '~') ? Character.toString(c) : String.format("\\x%02x", c))
                .collect(Collectors.joining());
    }

    static String spliced(String text, int from, int to, String replacement) {
        return text.substring(0, from) + replacement + text.substring(to);
    }

    private static String overwritten(String text, int from, String replacement) {
        return spliced(text, from, Math.min(text.length(), from + replacement.length()), replacement);
    }

    private static String withOddNumber(String text, Random random) {
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        String odd = Input.anyOf(ODD_NUMBERS, random);
        if (numbers.isEmpty()) {
            return text + odd;
        }
        MatchResult number = Input.anyOf(numbers, random);
        return spliced(text, number.start(), number.end(), odd);
    }
}
