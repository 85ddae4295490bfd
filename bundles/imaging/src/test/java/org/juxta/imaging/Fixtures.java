package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Pixels;

/** Short ways to list and read what a test has written. */
final class Fixtures {
    private Fixtures() {}

    static ImageSet list(Path input) throws IOException {
        return list(input, Arguments.NONE);
    }

    static ImageSet list(Path input, Arguments arguments) throws IOException {
        return new ImageFiles().list(input, arguments, new Job());
    }

    static List<String> ids(ImageSet set) {
        return set.images().stream().map(ImageEntry::id).toList();
    }

    static double[] samples(Path file) throws IOException {
        return samples(list(file).images().get(0), 0);
    }

    static double[] samples(ImageEntry entry, int band) {
        try (Image image = entry.open()) {
            return image.samples(image.whole(), band).values();
        }
    }

    static Pixels pixels(Path file) throws IOException {
        return pixels(list(file), 0);
    }

    static Pixels pixels(ImageSet set, int index) {
        try (Image image = set.images().get(index).open()) {
            return image.pixels(set.rendering());
        }
    }

    static int[] levels(Pixels pixels, int band) {
        byte[] plane = pixels.plane(band);
        return IntStream.range(0, plane.length)
                .map(pixel -> plane[pixel] & 0xFF)
                .toArray();
    }

    static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    static BufferedImage noise(int width, int height, int type) {
        BufferedImage image = new BufferedImage(width, height, type);
        int[] values = new Random(1).ints(4L * width * height, 0, 65_536).toArray();
        image.getRaster().setPixels(0, 0, width, height, values);
        return image;
    }

    static byte[] withSegment(byte[] jpeg, String hex) {
        return HexFormat.of().parseHex("ffd8" + hex + HexFormat.of().formatHex(jpeg, 2, jpeg.length));
    }

    /** A PNG with an EXIF chunk after its header. The JDK does not check the checksum. */
    static byte[] withOrientation(byte[] png, int orientation) {
        HexFormat hex = HexFormat.of();
        return hex.parseHex(hex.formatHex(png, 0, 33) + "0000001a65584966"
                + exif(orientation).substring(20) + "00000000" + hex.formatHex(png, 33, png.length));
    }

    /** A JPEG segment whose only tag is the orientation. */
    static String exif(int orientation) {
        return "ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100" + "0" + orientation + "0000"
                + "00000000";
    }
}
