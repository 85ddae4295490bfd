package org.juxta.shell.command;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Grainy pictures of a park, seen from above. Some arrangements are planted, and the rest is left to chance. */
final class DemoPictures {
    static final String PLANTED = "yellow boats within blue ponds, white tents left of red huts";
    static final int COUNT = 60;

    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;
    private static final int GRAIN = 16;

    private enum Thing {
        GRASS(0x58A048),
        POND(0x3868D0),
        BOAT(0xE8D830),
        HUT(0xC83028),
        TENT(0xECECEC),
        HEATHER(0x9040B0);

        private final int colour;

        Thing(int colour) {
            this.colour = colour;
        }
    }

    /** How often a planted arrangement holds. Real pictures have exceptions too. */
    private static final double REGULARITY = 0.94;

    private final String name;
    private final StringBuilder boxes = new StringBuilder();
    private final Random random;
    private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    private final byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();

    private DemoPictures(int number) {
        // Generators with neighbouring seeds start alike.
        random = new Random(new Random(number).nextLong());
        name = name(number);
        park();
    }

    static String name(int number) {
        return String.format(Locale.ROOT, "park-%02d.jpg", number + 1);
    }

    /** A table with the box of each thing that was drawn. */
    static String annotations() {
        return IntStream.range(0, COUNT)
                .mapToObj(number -> new DemoPictures(number).boxes)
                .collect(Collectors.joining("", "image,label,xmin,ymin,xmax,ymax,width,height\n", ""));
    }

    /** Writes a picture as JPEG. The same number gives the same picture. */
    static void write(int number, OutputStream out) throws IOException {
        encode(new DemoPictures(number).image, "jpeg", out);
    }

    static void encode(BufferedImage image, String format, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, format, stream);
        }
    }

    private void park() {
        paint(Thing.GRASS, WIDTH / 2, HEIGHT / 2, WIDTH / 2, HEIGHT / 2, false);
        int pondX = x(56);
        int pondY = y(48);
        paint(Thing.POND, pondX, pondY, random.nextInt(48, 57), random.nextInt(42, 49), true);
        if (chance(0.7)) {
            paint(Thing.HEATHER, x(20), y(20), 20, 20, true);
        }
        if (chance(0.6)) {
            int hutX = random.nextInt(90, WIDTH - 18);
            int hutY = y(24);
            paint(Thing.HUT, hutX, hutY, 18, 16, false);
            boolean usual = chance(REGULARITY);
            paint(
                    Thing.TENT,
                    usual ? hutX - random.nextInt(55, 75) : x(16),
                    usual ? hutY + random.nextInt(-8, 9) : y(16),
                    16,
                    14,
                    false);
        }
        if (chance(0.9)) {
            boolean usual = chance(REGULARITY);
            paint(
                    Thing.BOAT,
                    usual ? pondX + random.nextInt(-8, 9) : x(20),
                    usual ? pondY + random.nextInt(-6, 7) : y(16),
                    20,
                    16,
                    true);
        }
    }

    private int x(int margin) {
        return random.nextInt(margin, WIDTH - margin);
    }

    private int y(int margin) {
        return random.nextInt(margin, HEIGHT - margin);
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    /** Paints a rectangle or an ellipse, given by its middle and its reach to either side. */
    private void paint(Thing thing, int middleX, int middleY, int reachX, int reachY, boolean round) {
        if (thing != Thing.GRASS) {
            boxes.append(String.format(
                    Locale.ROOT,
                    "%s,%s,%d,%d,%d,%d,%d,%d\n",
                    name,
                    thing.name().toLowerCase(Locale.ROOT),
                    Math.max(0, middleX - reachX),
                    middleY - reachY,
                    middleX + reachX,
                    middleY + reachY,
                    WIDTH,
                    HEIGHT));
        }
        for (int y = middleY - reachY; y < middleY + reachY; y++) {
            double height = (y + 0.5 - middleY) / reachY;
            int reach = round ? (int) Math.round(reachX * Math.sqrt(1 - height * height)) : reachX;
            for (int x = Math.max(0, middleX - reach); x < middleX + reach; x++) {
                int grain = random.nextInt(GRAIN) - GRAIN / 2;
                for (int band = 0; band < 3; band++) {
                    bytes[3 * (y * WIDTH + x) + band] = (byte) ((thing.colour >> (8 * band) & 0xFF) + grain);
                }
            }
        }
    }
}
