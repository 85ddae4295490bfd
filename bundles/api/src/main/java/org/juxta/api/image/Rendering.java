package org.juxta.api.image;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How images become 8-bit pictures. A plain value: {@link #text} and {@link #parse} store it.
 *
 * @param bands the chosen bands, counted from 1; none for grey or the first three. Those of a palette are its colours.
 * @param stretches one for each plane, for data that is deeper than 8 bits and has no window of its own. An image that
 *     needs more than there are is refused.
 */
public record Rendering(List<Integer> bands, List<Stretch> stretches) {
    /** Enough for ordinary pictures. */
    public static final Rendering PLAIN = new Rendering(List.of(), List.of());

    public Rendering {
        bands = List.copyOf(bands);
        stretches = List.copyOf(stretches);
    }

    /** One line, such as {@code 4,3;0.0:900.0,12.0:700.0}. */
    public String text() {
        return bands.stream().map(String::valueOf).collect(Collectors.joining(","))
                + ";"
                + stretches.stream().map(one -> one.low() + ":" + one.high()).collect(Collectors.joining(","));
    }

    /** Reads what {@link #text} wrote, and throws an {@link IllegalArgumentException} for other text. */
    public static Rendering parse(String text) {
        String[] parts = halves(text, ";");
        return new Rendering(
                items(parts[0]).map(Integer::valueOf).toList(),
                items(parts[1])
                        .map(item -> halves(item, ":"))
                        .map(ends -> new Stretch(Double.parseDouble(ends[0]), Double.parseDouble(ends[1])))
                        .toList());
    }

    private static String[] halves(String text, String separator) {
        String[] halves = text.split(separator, -1);
        if (halves.length != 2) {
            throw new IllegalArgumentException("not a rendering: " + text);
        }
        return halves;
    }

    private static Stream<String> items(String list) {
        return list.isEmpty() ? Stream.empty() : Arrays.stream(list.split(",", -1));
    }
}
