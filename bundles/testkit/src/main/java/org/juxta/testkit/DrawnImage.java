package org.juxta.testkit;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.juxta.api.image.Image;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Samples;
import org.juxta.api.image.Window;

/** An image in memory, of rectangles on black. It looks the same under every rendering. */
public final class DrawnImage implements Image {
    private final int width;
    private final int height;
    private final byte[][] planes;
    private final double[][] values;

    /** A black image with one band for grey, or three for red, green and blue. */
    public DrawnImage(int width, int height, int bands) {
        this.width = width;
        this.height = height;
        planes = new byte[bands][width * height];
        values = new double[bands][width * height];
    }

    /** Paints what the image has of a window, with a level from 0 to 255 for each band. */
    public void fill(Window window, int... levels) {
        for (int band = 0; band < planes.length; band++) {
            for (int y = window.y(); y < Math.min(height, window.endY()); y++) {
                for (int x = window.x(); x < Math.min(width, window.endX()); x++) {
                    planes[band][y * width + x] = (byte) levels[band];
                    values[band][y * width + x] = levels[band];
                }
            }
        }
    }

    boolean looksLike(DrawnImage other) {
        return Arrays.deepEquals(planes, other.planes) && Arrays.deepEquals(values, other.values);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int bands() {
        return planes.length;
    }

    @Override
    public boolean hasPalette() {
        return false;
    }

    @Override
    public Optional<MapTransform> mapTransform() {
        return Optional.empty();
    }

    @Override
    public Samples samples(Window window, int band) {
        return new Samples(window.width(), window.height(), cut(values[band], window, double[]::new));
    }

    @Override
    public Pixels pixels(Window window, Rendering rendering) {
        return new Pixels(
                window.width(),
                window.height(),
                Stream.of(planes).map(plane -> cut(plane, window, byte[]::new)).toArray(byte[][]::new));
    }

    /** The whole image shares its arrays, as a real one may. */
    private <A> A cut(A plane, Window window, IntFunction<A> arrays) {
        if (window.endX() > width || window.endY() > height) {
            throw new IllegalArgumentException(window + " reaches beyond the image");
        }
        if (window.equals(whole())) {
            return plane;
        }
        A part = arrays.apply((int) window.area());
        for (int row = 0; row < window.height(); row++) {
            System.arraycopy(
                    plane, (window.y() + row) * width + window.x(), part, row * window.width(), window.width());
        }
        return part;
    }

    @Override
    public void close() {}
}
