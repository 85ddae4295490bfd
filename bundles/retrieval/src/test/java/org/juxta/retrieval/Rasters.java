package org.juxta.retrieval;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** Writes plain TIFF files, whose bytes depend on nothing but the arguments. */
final class Rasters {
    @FunctionalInterface
    interface Values {
        int at(int x, int y, int band);
    }

    private Rasters() {}

    /** A small colour picture. Those of one hue are alike. */
    static Path picture(Path file, int hue, int seed) throws IOException {
        Random random = new Random(seed);
        return write(file, 12, 12, 3, 8, false, (x, y, band) -> (band == hue % 3 ? 150 : 20) + random.nextInt(80));
    }

    /** Sixteen bits, 0 for no data, and pixels of 10 m from (500000, 4600000) in UTM zone 33 north. */
    static Path map(Path file, int width, int height, int bands, Values values) throws IOException {
        return write(file, width, height, bands, 16, true, values);
    }

    static Path write(Path file, int width, int height, int bands, int bits, boolean map, Values values)
            throws IOException {
        int size = width * height * bands * bits / 8;
        ByteBuffer bytes = ByteBuffer.allocate(size + 400).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(0x2A4949).putInt(112 + size);
        for (double number : new double[] {10, 10, 0, 0, 0, 0, 500_000, 4_600_000, 0}) {
            bytes.putDouble(number);
        }
        for (int key : new int[] {1, 1, 0, 3, 1024, 0, 1, 1, 1025, 0, 1, 1, 3072, 0, 1, 32633}) {
            bytes.putShort((short) key);
        }
        for (int at = 0; at < width * height * bands; at++) {
            int value = values.at(at / bands % width, at / bands / width, at % bands);
            bytes = bits == 8 ? bytes.put((byte) value) : bytes.putShort((short) value);
        }
        int[][] tags = {
            {256, 4, 1, width}, {257, 4, 1, height}, {258, 3, 1, bits}, {262, 3, 1, 1}, {273, 4, 1, 112},
            {277, 3, 1, bands}, {279, 4, 1, size}, {33550, 12, 3, 8}, {33922, 12, 6, 32}, {34735, 3, 16, 80},
            {42113, 2, 2, '0'}
        };
        int count = map ? tags.length : tags.length - 4;
        bytes.putShort((short) count);
        for (int[] tag : Arrays.copyOf(tags, count)) {
            bytes.putShort((short) tag[0])
                    .putShort((short) tag[1])
                    .putInt(tag[2])
                    .putInt(tag[3]);
        }
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes.array());
    }
}
