package org.juxta.toolkit.picture;

import java.awt.image.BufferedImage;
import org.juxta.api.image.Pixels;

/** Makes pixels into colour pictures. */
public final class Bitmaps {
    private Bitmaps() {}

    /** Each pixel of the result is the mean of those that it covers, so an enlarged picture stays sharp. */
    public static BufferedImage resized(Pixels pixels, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            int top = edge(y, height, pixels.height());
            int bottom = Math.max(top + 1, edge(y + 1, height, pixels.height()));
            for (int x = 0; x < width; x++) {
                int left = edge(x, width, pixels.width());
                row[x] = mean(pixels, left, top, Math.max(left + 1, edge(x + 1, width, pixels.width())), bottom);
            }
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    private static int edge(int place, int of, int sourceLength) {
        return (int) ((long) place * sourceLength / of);
    }

    private static int mean(Pixels pixels, int left, int top, int right, int bottom) {
        int colour = 0;
        for (int band = 0; band < 3; band++) {
            byte[] plane = pixels.plane(pixels.bands() >= 3 ? band : 0);
            int sum = 0;
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    sum += plane[y * pixels.width() + x] & 0xFF;
                }
            }
            colour = colour << 8 | sum / ((right - left) * (bottom - top));
        }
        return colour;
    }
}
