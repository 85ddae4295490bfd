package org.juxta.extractor.locales;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.juxta.api.scene.TileGrid;

/** A picture with noise, whose sides are no multiples of a tile. */
final class Drawing {
    static final int WIDTH = 300;
    static final int HEIGHT = 250;
    static final int RED = 0xD02020;
    static final int GREEN = 0x30A040;
    static final int BLUE = 0x2040D0;
    static final int YELLOW = 0xF0E020;
    static final int WHITE = 0xF4F4F4;
    static final int BLACK = 0x080808;

    private static final double NOISE = 6;

    final BitSet missing = new BitSet();
    private final int[] colours = new int[WIDTH * HEIGHT];
    private final Random random;
    private boolean grey;

    Drawing(int background, long seed) {
        Arrays.fill(colours, background);
        random = new Random(seed);
    }

    static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    Drawing fill(Shape shape, int colour) {
        return fill(shape, (x, y) -> colour);
    }

    Drawing fill(Shape shape, IntBinaryOperator colour) {
        for (int at = 0; at < colours.length; at++) {
            int x = at % WIDTH;
            int y = at / WIDTH;
            colours[at] = shape.contains(x + 0.5, y + 0.5) ? colour.applyAsInt(x, y) : colours[at];
        }
        return this;
    }

    /** Keeps only the blue band, three times over. */
    Drawing grey() {
        grey = true;
        return this;
    }

    byte[][] planes() {
        byte[][] planes = new byte[3][colours.length];
        for (int band = 0; band < 3; band++) {
            for (int at = 0; at < colours.length; at++) {
                long value = (colours[at] >> (16 - 8 * band) & 0xFF)
                        + Math.round(NOISE * random.nextDouble(-1, 1) * Math.sqrt(3));
                planes[band][at] = (byte) Math.max(0, Math.min(255, value));
            }
        }
        return grey ? new byte[][] {planes[2], planes[2], planes[2]} : planes;
    }

    List<Patch> locales() {
        return locales(planes(), Arguments.NONE, Localiser.PIXELS_PER_STRIP);
    }

    List<Patch> locales(byte[][] planes, Arguments arguments, int pixelsPerStrip) {
        Settings settings = Settings.of(arguments);
        return Localiser.find(
                new TileGrid(WIDTH, HEIGHT, settings.tile()),
                window -> {
                    int from = window.y() * WIDTH;
                    int to = window.endY() * WIDTH;
                    byte[][] cut = Arrays.stream(planes)
                            .map(plane -> Arrays.copyOfRange(plane, from, to))
                            .toArray(byte[][]::new);
                    return new Pixels(WIDTH, window.height(), cut, missing.get(from, to));
                },
                settings,
                pixelsPerStrip);
    }

    void save(Path file) throws IOException {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
        byte[][] planes = planes();
        for (int at = 0; at < colours.length; at++) {
            for (int band = 0; band < 3; band++) {
                image.getRaster().setSample(at % WIDTH, at / WIDTH, band, planes[band][at]);
            }
        }
        ImageIO.write(image, "png", file.toFile());
    }
}
