package org.juxta.imaging;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.image.Image;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Samples;
import org.juxta.api.image.Stretch;
import org.juxta.api.image.Window;
import org.juxta.imaging.picture.JpegDecoder;
import org.juxta.imaging.raster.Decoder;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Limits;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.Tone;

/** What a decoder gives, turned upright and rendered. */
final class OpenImage implements Image {
    private final Path file;
    private final Decoder decoder;
    private final Header header;

    OpenImage(Path file, Decoder decoder) {
        this.file = file;
        this.decoder = decoder;
        this.header = decoder.header();
    }

    @Override
    public int width() {
        return header.turn().transposes() ? header.height() : header.width();
    }

    @Override
    public int height() {
        return header.turn().transposes() ? header.width() : header.height();
    }

    @Override
    public int bands() {
        return header.bands();
    }

    @Override
    public boolean hasPalette() {
        return header.tone() instanceof Tone.Palette;
    }

    @Override
    public int colours() {
        boolean hasAlpha = header.alpha() != Header.OPAQUE && header.alpha() < bands();
        return hasPalette() ? 3 : bands() - (hasAlpha ? 1 : 0);
    }

    @Override
    public boolean needsStretch() {
        return header.tone() instanceof Tone.Deep;
    }

    @Override
    public boolean isLossy() {
        return decoder instanceof JpegDecoder;
    }

    @Override
    public Optional<MapTransform> mapTransform() {
        return decoder.mapTransform();
    }

    @Override
    public Samples samples(Window window, int band) {
        Plane plane = read(window, Objects.checkIndex(band, bands()))[0];
        return new Samples(window.width(), window.height(), plane.values(decoder.nodata()));
    }

    @Override
    public Pixels pixels(Window window, Rendering rendering) {
        int[] chosen = chosen(rendering.bands());
        BitSet missing = new BitSet();
        byte[][] levels = new byte[chosen.length][];
        if (header.tone() instanceof Tone.Palette palette) {
            Plane indices = read(window, 0)[0];
            indices.mark(decoder.nodata(), missing);
            palette.markTransparent(indices, missing);
            Arrays.setAll(levels, plane -> palette.colour(indices, chosen[plane]));
        } else {
            Plane[] planes = read(window, chosen);
            markMissing(planes, missing);
            Arrays.setAll(levels, plane -> levels(planes[plane], rendering, plane));
        }
        // Writers often mark an infrared band as alpha. A band that the user looks at is data.
        if (header.alpha() != Header.OPAQUE
                && (hasPalette() || Arrays.stream(chosen).noneMatch(band -> band == header.alpha()))) {
            read(window, header.alpha())[0].mark(0, missing);
        }
        return new Pixels(window.width(), window.height(), levels, missing);
    }

    /** One band at the nodata value may be a true black or a saturated white, so all must be. NaN is never a value. */
    private void markMissing(Plane[] planes, BitSet missing) {
        if (!Double.isNaN(decoder.nodata())) {
            planes[0].mark(decoder.nodata(), missing);
            for (int plane = 1; plane < planes.length; plane++) {
                BitSet empty = new BitSet();
                planes[plane].mark(decoder.nodata(), empty);
                missing.and(empty);
            }
        }
        for (Plane plane : planes) {
            plane.mark(Double.NaN, missing);
        }
    }

    private byte[] levels(Plane plane, Rendering rendering, int index) {
        Stretch stretch;
        if (header.tone() instanceof Tone.Fixed fixed) {
            stretch = fixed.stretch();
        } else if (index < rendering.stretches().size()) {
            stretch = rendering.stretches().get(index);
        } else {
            throw InputException.in(
                    file, "is deeper than 8 bits, and the images that set the stretch had no such band");
        }
        return plane.levels(stretch, header.tone().inverted());
    }

    /** The bands, from 0, that a rendering needs a stretch for. */
    int[] stretchedBands(List<Integer> bands) {
        return needsStretch() ? chosen(bands) : new int[0];
    }

    boolean hasDeepColours() {
        return header.tone() instanceof Tone.Deep deep && deep.colours();
    }

    private int[] chosen(List<Integer> bands) {
        int count = hasPalette() ? 3 : bands();
        if (bands.isEmpty()) {
            return count >= 3 && header.alpha() != 2 ? new int[] {0, 1, 2} : new int[] {0};
        }
        if (Collections.max(bands) > count) {
            throw InputException.in(
                    file, "--bands asks for band " + Collections.max(bands) + ", but its last is band " + count);
        }
        return bands.stream().mapToInt(band -> band - 1).toArray();
    }

    private Plane[] read(Window window, int... bands) {
        Objects.checkFromIndexSize(window.x(), window.width(), width());
        Objects.checkFromIndexSize(window.y(), window.height(), height());
        Window stored = header.turn().stored(window, width(), height());
        Plane[] planes = Decoding.of(file, () -> {
            Limits.check(window.width(), window.height());
            return decoder.read(stored, bands);
        });
        Arrays.setAll(planes, plane -> header.turn().upright(planes[plane], stored.width(), stored.height()));
        return planes;
    }

    @Override
    public void close() {
        Decoding.of(file, () -> {
            decoder.close();
            return file;
        });
    }
}
