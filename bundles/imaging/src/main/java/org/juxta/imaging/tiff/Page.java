package org.juxta.imaging.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.image.MapTransform;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Tone;
import org.juxta.imaging.raster.Turn;

/** One image of a file: where its samples are, and what they mean. */
record Page(
        Blocks blocks,
        Header header,
        boolean inks,
        double nodata,
        Optional<MapTransform> transform,
        @Nullable Blocks mask) {
    private static final int WHITE_IS_ZERO = 0;
    private static final int BLACK_IS_ZERO = 1;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int CMYK = 5;

    static Page of(Tags tags, ByteOrder order) throws IOException {
        Blocks blocks = new Blocks(tags, order);
        int photometric = tags.integer(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, BLACK_IS_ZERO);
        boolean inks = photometric == CMYK && blocks.type().isByte() && blocks.bands() == 4;
        if (photometric > PALETTE && !inks && !blocks.isLumaJpeg()) {
            throw new IOException("TIFF colour space " + photometric + " is not supported with these samples");
        }
        boolean inverted = photometric == WHITE_IS_ZERO;
        Tone tone = photometric == PALETTE
                ? palette(tags.numbers(TIFF.TAG_COLOR_MAP))
                : blocks.type().isByte()
                        ? Tone.Fixed.ofBits(blocks.bits(), inverted)
                        : new Tone.Deep(inverted, photometric == RGB);
        Optional<MapTransform> transform = GeoTags.transform(tags);
        // A map transform refers to the pixels as they are stored.
        Turn turn = transform.isPresent() ? Turn.NONE : Turn.ofExif(tags.integer(TIFF.TAG_ORIENTATION, 1));
        Header header = new Header(
                blocks.width(), blocks.height(), inks ? 3 : blocks.bands(), alpha(tags, blocks.bands()), tone, turn);
        return new Page(blocks, header, inks, GeoTags.nodata(tags, blocks.type()), transform, null);
    }

    Page withMask(Blocks opacity) {
        Header masked = new Header(
                header.width(), header.height(), header.bands(), header.bands(), header.tone(), header.turn());
        return new Page(blocks, masked, inks, nodata, transform, opacity);
    }

    /** Only the last of two or four bands, as GDAL has it: GDAL itself marks the fourth of many 8-bit bands so. */
    private static int alpha(Tags tags, int bands) throws IOException {
        double[] extras = tags.numbers(TIFF.TAG_EXTRA_SAMPLES);
        boolean marked = extras.length > 0 && extras[extras.length - 1] > 0;
        return marked && (bands == 2 || bands == 4) ? bands - 1 : Header.OPAQUE;
    }

    private static Tone palette(double[] map) {
        int[] all = Arrays.stream(map).mapToInt(value -> (int) value).toArray();
        int size = all.length / 3;
        return Tone.Palette.of(
                Arrays.copyOf(all, size),
                Arrays.copyOfRange(all, size, 2 * size),
                Arrays.copyOfRange(all, 2 * size, 3 * size),
                0);
    }
}
