package org.juxta.shell.command;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;

/** Made-up tiles of farmland. All kinds share their range of greens, so only their texture tells them apart. */
enum DemoTiles {
    FIELD,
    MEADOW,
    ORCHARD,
    SCRUB;

    static final int COUNT = 25;

    private static final int SIDE = 64;

    /** Writes a tile as PNG. The same number gives the same tile. */
    void write(int number, OutputStream out) throws IOException {
        Random random = new Random(new Random(31L * name().hashCode() + number).nextLong());
        int red = random.nextInt(70, 130);
        int green = random.nextInt(120, 170);
        double turn = random.nextDouble(Math.PI);
        double frequency = 2 * Math.PI / random.nextDouble(8, 12);
        double cos = frequency * StrictMath.cos(turn);
        double sin = frequency * StrictMath.sin(turn);
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int shade = (int) (30 * relief(x * cos + y * sin, y * cos - x * sin, random)) + random.nextInt(-6, 7);
                image.setRGB(x, y, (red + shade) << 16 | (green + shade) << 8 | (60 + shade));
            }
        }
        DemoPictures.encode(image, "png", out);
    }

    /** From -1 to 1, at a place that is given in radians along and across the rows. */
    private double relief(double along, double across, Random random) {
        return switch (this) {
            case FIELD -> StrictMath.sin(across);
            case MEADOW -> StrictMath.sin(along / 7) * StrictMath.cos(across / 5);
            case ORCHARD -> StrictMath.sin(along) + StrictMath.sin(across) > 0.7 ? -1 : 0.6;
            case SCRUB -> random.nextDouble(-1, 1);
        };
    }
}
