package org.juxta.imaging.dicom;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.spi.ImageReaderSpi;
import org.juxta.imaging.picture.JpegDecoder;
import org.juxta.imaging.picture.Readers;
import org.juxta.imaging.raster.BytePlane;
import org.juxta.imaging.raster.Bytes;
import org.juxta.imaging.raster.Colours;
import org.juxta.imaging.raster.Limits;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.SampleType;
import org.juxta.toolkit.files.Faults;

/** How the frames of a file are stored. It decodes them to stored values, with colours as red, green and blue. */
record PixelFormat(
        Syntax syntax,
        int width,
        int height,
        int bands,
        SampleType type,
        int bitsStored,
        boolean planar,
        String photometric) {
    static final String PALETTE = "PALETTE COLOR";
    private static final String HALF_CHROMA = "YBR_FULL_422";
    private static final Map<String, Integer> BANDS =
            Map.of("MONOCHROME1", 1, "MONOCHROME2", 1, "", 1, PALETTE, 1, "RGB", 3, "YBR_FULL", 3, HALF_CHROMA, 3);

    static PixelFormat of(Attributes attributes, Syntax syntax, boolean floating) throws IOException {
        String photometric = attributes.text(Tag.PHOTOMETRIC);
        int bands = attributes.unsigned(Tag.SAMPLES_PER_PIXEL, 1);
        int bits = attributes.unsigned(Tag.BITS_ALLOCATED, 0);
        if (BANDS.getOrDefault(photometric, -1) != bands || (photometric.startsWith("YBR") && bits != Byte.SIZE)) {
            throw new IOException(
                    Faults.quote(photometric) + " with " + bands + " samples of " + bits + " bits is not supported");
        }
        SampleType.Kind kind =
                attributes.unsigned(Tag.SIGNED, 0) == 1 ? SampleType.Kind.SIGNED : SampleType.Kind.UNSIGNED;
        int width = attributes.unsigned(Tag.COLUMNS, 0);
        int height = attributes.unsigned(Tag.ROWS, 0);
        Limits.check(width, height);
        if (width == 0 || height == 0) {
            throw new IOException("it states no rows or no columns");
        }
        return new PixelFormat(
                syntax,
                width,
                height,
                bands,
                SampleType.of(floating ? SampleType.Kind.FLOAT : kind, bits),
                floating ? bits : attributes.unsigned(Tag.BITS_STORED, bits),
                attributes.unsigned(Tag.PLANAR, 0) == 1,
                photometric.intern());
    }

    int frameBytes() throws IOException {
        return Limits.checkBytes(
                (double) width * height * (photometric.equals(HALF_CHROMA) ? 2 : bands) * type.bytes());
    }

    Plane[] decode(byte[] frame) throws IOException {
        boolean luma = photometric.startsWith("YBR");
        Plane[] planes = switch (syntax) {
            case PLAIN, DEFLATED, BIG_ENDIAN ->
                plain(photometric.equals(HALF_CHROMA) ? fullChroma(frame) : frame, planar, syntax == Syntax.BIG_ENDIAN);
            case RLE -> plain(runs(frame), false, true);
            case JPEG -> jpeg(new JpegDecoder(frame), luma);
            case LOSSLESS_JPEG -> plain(lossless(frame), false, true);
        };
        if (!luma) {
            return planes;
        }
        byte[][] colours = Arrays.stream(planes).map(Plane::bytes).toArray(byte[][]::new);
        Colours.fromYCbCr(colours);
        return BytePlane.all(colours);
    }

    private Plane[] plain(byte[] bytes, boolean byPlane, boolean bigEndian) {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        // The bits above the stored ones may hold an overlay, or lack the sign.
        int unused = Long.SIZE - bitsStored;
        boolean signed = type.kind() == SampleType.Kind.SIGNED;
        for (int at = 0; bitsStored < type.bytes() * Byte.SIZE && at < bytes.length; at += type.bytes()) {
            long raised = type.integer(data, at) << unused;
            type.putInteger(data, at, signed ? raised >> unused : raised >>> unused);
        }
        int step = byPlane ? 1 : bands;
        Plane[] planes = new Plane[bands];
        Arrays.setAll(
                planes,
                band -> type.plane(data, width, height, byPlane ? band * width * height : band, step, step * width));
        return planes;
    }

    /** Two pixels come as Y, Y, Cb, Cr. */
    private byte[] fullChroma(byte[] pairs) {
        byte[] full = new byte[3 * width * height];
        for (int pixel = 0; pixel < width * height; pixel++) {
            int pair = pixel / 2 * 4;
            full[3 * pixel] = pairs[pair + pixel % 2];
            full[3 * pixel + 1] = pairs[pair + 2];
            full[3 * pixel + 2] = pairs[pair + 3];
        }
        return full;
    }

    /** Each byte of each sample has a segment of its own, the highest first. */
    private byte[] runs(byte[] frame) throws IOException {
        ByteBuffer offsets = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
        byte[][] segments = new byte[bands * type.bytes()][];
        if (offsets.getInt() != segments.length) {
            throw new IOException("its RLE segments do not match its samples");
        }
        for (int segment = 0; segment < segments.length; segment++) {
            segments[segment] = Bytes.unpack(frame, offsets.getInt(), frame.length, width * height);
        }
        return SampleType.interleave(segments);
    }

    private Plane[] jpeg(JpegDecoder jpeg, boolean luma) throws IOException {
        checkSize(jpeg.header().width(), jpeg.header().height(), jpeg.header().bands());
        return BytePlane.all(luma ? jpeg.components() : jpeg.colours());
    }

    private byte[] lossless(byte[] frame) throws IOException {
        ImageReaderSpi provider = new JPEGImageReaderSpi();
        Readers.jpegRegistry().registerServiceProvider(provider);
        Raster raster = Readers.read(provider, frame, reader -> {
            checkSize(reader.getWidth(0), reader.getHeight(0), bands);
            return reader.readRaster(0, null);
        });
        checkSize(raster.getWidth(), raster.getHeight(), raster.getNumBands());
        int[] values = raster.getPixels(0, 0, width, height, (int[]) null);
        ByteBuffer data = ByteBuffer.allocate(Limits.checkBytes((double) values.length * type.bytes()));
        for (int index = 0; index < values.length; index++) {
            type.putInteger(data, index * type.bytes(), values[index]);
        }
        return data.array();
    }

    private void checkSize(int codedWidth, int codedHeight, int codedBands) throws IOException {
        if (codedWidth != width || codedHeight != height || codedBands != bands) {
            throw new IOException("its JPEG data is not of the size that its header states");
        }
    }
}
