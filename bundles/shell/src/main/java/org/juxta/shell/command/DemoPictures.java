package org.juxta.shell.command;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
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
    private static final int GRASS = 0x58A048;
    private static final int POND = 0x3868D0;
    private static final int BOAT = 0xE8D830;
    private static final int HUT = 0xC83028;
    private static final int TENT = 0xECECEC;
    private static final int HEATHER = 0x9040B0;

    /** How often a planted arrangement holds. Real pictures have exceptions too. */
    private static final double REGULARITY = 0.94;

    private final Random random;
    private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    private final byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();

    private DemoPictures(int number) {
        // Generators with neighbouring seeds start alike.
        random = new Random(new Random(number).nextLong());
    }

    /** Writes a picture as JPEG. The same number gives the same picture. */
    static void write(int number, OutputStream out) throws IOException {
        DemoPictures picture = new DemoPictures(number);
        picture.park();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture.image, "jpeg", stream);
        }
    }

    private void park() {
        paint(GRASS, WIDTH / 2, HEIGHT / 2, WIDTH / 2, HEIGHT / 2, false);
        int pondX = x(56);
        int pondY = y(48);
        paint(POND, pondX, pondY, random.nextInt(48, 57), random.nextInt(42, 49), true);
        if (chance(0.7)) {
            paint(HEATHER, x(20), y(20), 20, 20, true);
        }
        if (chance(0.6)) {
            int hutX = random.nextInt(90, WIDTH - 18);
            int hutY = y(24);
            paint(HUT, hutX, hutY, 18, 16, false);
            boolean usual = chance(REGULARITY);
            paint(
                    TENT,
                    usual ? hutX - random.nextInt(55, 75) : x(16),
                    usual ? hutY + random.nextInt(-8, 9) : y(16),
                    16,
                    14,
                    false);
        }
        if (chance(0.9)) {
            boolean usual = chance(REGULARITY);
            paint(
                    BOAT,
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
    private void paint(int colour, int middleX, int middleY, int reachX, int reachY, boolean round) {
        for (int y = middleY - reachY; y < middleY + reachY; y++) {
            double height = (y + 0.5 - middleY) / reachY;
            int reach = round ? (int) Math.round(reachX * Math.sqrt(1 - height * height)) : reachX;
            for (int x = Math.max(0, middleX - reach); x < middleX + reach; x++) {
                int grain = random.nextInt(GRAIN) - GRAIN / 2;
                for (int band = 0; band < 3; band++) {
                    bytes[3 * (y * WIDTH + x) + band] = (byte) ((colour >> (8 * band) & 0xFF) + grain);
                }
            }
        }
    }
}
