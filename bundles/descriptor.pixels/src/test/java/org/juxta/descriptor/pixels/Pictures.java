package org.juxta.descriptor.pixels;

import java.util.Comparator;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.describe.Describer;
import org.juxta.api.image.Pixels;

/** Small images for tests. */
final class Pictures {
    private Pictures() {}

    static byte[] plane(int width, int height, IntBinaryOperator value) {
        byte[] plane = new byte[width * height];
        for (int at = 0; at < plane.length; at++) {
            plane[at] = (byte) Math.max(0, Math.min(255, value.applyAsInt(at % width, at / width)));
        }
        return plane;
    }

    static Pixels noise(int width, int height, Random random) {
        return new Pixels(
                width,
                height,
                Stream.generate(() -> plane(width, height, (x, y) -> random.nextInt(256)))
                        .limit(3)
                        .toArray(byte[][]::new));
    }

    /** A wave that travels at so many degrees from the x axis towards the y axis. */
    static IntBinaryOperator wave(double degrees, double wavelength, double amplitude) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return (x, y) -> (int) Math.round(128 + amplitude * Math.sin(2 * Math.PI * (x * cos + y * sin) / wavelength));
    }

    /** The name of the largest of the entries whose names have a word. */
    static String largest(Describer describer, float[] entries, String word) {
        return IntStream.range(0, entries.length)
                .boxed()
                .sorted(Comparator.comparing(entry -> -entries[entry]))
                .map(describer::entry)
                .filter(name -> name.contains(word))
                .findFirst()
                .orElseThrow();
    }
}
