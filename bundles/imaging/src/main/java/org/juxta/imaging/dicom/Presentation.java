package org.juxta.imaging.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.image.Stretch;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.Rescale;
import org.juxta.imaging.raster.SampleType;
import org.juxta.imaging.raster.Tone;
import org.juxta.imaging.raster.Turn;

/** What the stored values of one frame measure, and how they are shown. */
final class Presentation {
    private final Header header;
    private final Rescale rescale;
    private final @Nullable Table modality;

    Presentation(Attributes file, int frame, PixelFormat format, Turn turn) throws IOException {
        boolean signed = format.type().kind() == SampleType.Kind.SIGNED;
        boolean palette = format.photometric().equals(PixelFormat.PALETTE);
        boolean grey = format.bands() == 1 && !palette;
        Attributes scale = file.group(Tag.RESCALE_GROUP, frame);
        double slope = scale.number(Tag.SLOPE, 1);
        rescale = grey && slope != 0 ? new Rescale(slope, scale.number(Tag.INTERCEPT, 0)) : Rescale.NONE;
        Attributes table = file.item(Tag.MODALITY_TABLE, 0);
        modality = grey && table.has(Tag.TABLE) ? new Table(table, Tag.TABLE_DESCRIPTOR, Tag.TABLE, signed) : null;

        // A MONOCHROME1 file states its inversion a second time in the presentation shape.
        boolean inverted = format.photometric().equals("MONOCHROME1")
                || (grey && file.text(Tag.PRESENTATION_SHAPE).equals("INVERSE"));
        Optional<Stretch> window = grey ? window(file.group(Tag.WINDOW_GROUP, frame)) : Optional.empty();
        Tone tone;
        if (palette) {
            tone = palette(file, signed);
        } else if (window.isPresent()) {
            tone = new Tone.Fixed(window.get(), inverted);
        } else if (format.type().isByte() && rescale.isNone() && modality == null) {
            tone = Tone.Fixed.ofBits(Math.min(format.bitsStored(), Byte.SIZE), inverted);
        } else {
            tone = new Tone.Deep(inverted, !grey);
        }
        header = new Header(format.width(), format.height(), format.bands(), Header.OPAQUE, tone, turn);
    }

    Header header() {
        return header;
    }

    Plane measured(Plane stored) {
        return modality == null ? rescale.apply(stored) : stored.map(modality::at);
    }

    private static Optional<Stretch> window(Attributes attributes) throws IOException {
        double width = attributes.number(Tag.WINDOW_WIDTH, 0);
        double low = attributes.number(Tag.WINDOW_CENTRE, Double.NaN) - width / 2;
        // The standard's usual window counts whole values, so it ends one early.
        boolean exact = width <= 1 || attributes.text(Tag.WINDOW_FUNCTION).equals("LINEAR_EXACT");
        double high = low + width - (exact ? 0 : 1);
        return low < high ? Optional.of(new Stretch(low, high)) : Optional.empty();
    }

    private static Tone palette(Attributes file, boolean signed) throws IOException {
        if (!file.has(Tag.RED)) {
            throw new IOException("its palette is missing or segmented, which is not supported");
        }
        Table red = new Table(file, Tag.PALETTE_DESCRIPTOR, Tag.RED, signed);
        Table green = new Table(file, Tag.PALETTE_DESCRIPTOR, Tag.GREEN, signed);
        Table blue = new Table(file, Tag.PALETTE_DESCRIPTOR, Tag.BLUE, signed);
        return Tone.Palette.of(red.entries, green.entries, blue.entries, red.first);
    }

    /** A lookup table. Its descriptor gives its length and the first value that it maps. */
    private static final class Table {
        private final int[] entries;
        private final int first;

        Table(Attributes attributes, Tag descriptor, Tag data, boolean signed) {
            int length = attributes.unsigned(descriptor, 0);
            short start = attributes.bytes(descriptor).getShort(2);
            first = signed ? start : Short.toUnsignedInt(start);
            entries = new int[length == 0 ? 1 << 16 : length];
            ByteBuffer bytes = attributes.bytes(data);
            boolean wide = bytes.limit() >= 2 * entries.length;
            Arrays.setAll(entries, index -> wide ? bytes.getShort(2 * index) & 0xFFFF : bytes.get(index) & 0xFF);
        }

        double at(double value) {
            return entries[Math.max(0, Math.min(entries.length - 1, (int) value - first))];
        }
    }
}
