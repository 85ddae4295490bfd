package org.juxta.imaging.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.juxta.imaging.picture.JpegDecoder;
import org.juxta.imaging.picture.Readers;
import org.juxta.imaging.raster.Bytes;
import org.juxta.imaging.raster.Colours;
import org.juxta.imaging.raster.SampleType;

/** Expands the blocks of a page. */
final class Compression {
    private static final int NONE = 1;
    private static final int LZW = 5;
    private static final int JPEG = 7;
    private static final int DEFLATE = 8;
    private static final int PACKBITS = 32773;
    private static final int OLD_DEFLATE = 32946;
    private static final Map<Integer, String> UNSUPPORTED = Map.of(
            6,
            "old-style JPEG",
            33003,
            "JPEG 2000",
            33005,
            "JPEG 2000",
            34712,
            "JPEG 2000",
            34887,
            "LERC",
            34925,
            "LZMA",
            50000,
            "Zstandard",
            50001,
            "WebP",
            50002,
            "JPEG XL");

    private final int code;
    private final boolean luma;
    private final int fillOrder;
    private final int faxOptions;
    private final byte[] jpegTables;

    Compression(Tags tags, boolean luma) throws IOException {
        this.luma = luma;
        int stated = tags.integer(TIFF.TAG_COMPRESSION, NONE);
        code = stated == OLD_DEFLATE ? DEFLATE : stated;
        if (!((code >= NONE && code <= LZW) || code == JPEG || code == DEFLATE || code == PACKBITS)) {
            throw new IOException("TIFF with " + UNSUPPORTED.getOrDefault(code, "number " + code)
                    + " compression is not supported; convert it, as with gdal_translate -co COMPRESS=DEFLATE");
        }
        fillOrder = tags.integer(TIFF.TAG_FILL_ORDER, 1);
        faxOptions = tags.integer(TIFF.TAG_GROUP3OPTIONS, 0);
        jpegTables = tags.bytes(TIFF.TAG_JPEG_TABLES);
    }

    boolean isNone() {
        return code == NONE;
    }

    boolean predicts() {
        return code == LZW || code == DEFLATE;
    }

    boolean isLumaJpeg() {
        return luma && code == JPEG;
    }

    byte[] expand(byte[] stored, BlockRows rows) throws IOException {
        for (int at = 0; fillOrder == 2 && code != JPEG && at < stored.length; at++) {
            stored[at] = (byte) (Integer.reverse(stored[at]) >>> 24);
        }
        return switch (code) {
            case NONE -> stored;
            case DEFLATE -> inflate(stored, rows.packedBytes());
            case LZW -> Lzw.expand(stored, rows.packedBytes());
            case PACKBITS -> Bytes.unpack(stored, 0, stored.length, rows.packedBytes());
            case JPEG -> jpeg(stored, rows);
            default -> fax(stored, rows);
        };
    }

    private static byte[] inflate(byte[] stored, int length) throws IOException {
        Inflater inflater = new Inflater();
        try {
            byte[] bytes = new byte[length];
            inflater.setInput(stored);
            if (inflater.inflate(bytes) < length) {
                throw new EOFException();
            }
            return bytes;
        } catch (DataFormatException e) {
            throw new IOException("its compressed data is damaged (" + e.getMessage() + ")");
        } finally {
            inflater.end();
        }
    }

    /** The shared tables go before the block, less their end mark and its start mark. */
    private byte[] jpeg(byte[] stored, BlockRows rows) throws IOException {
        JpegDecoder jpeg = new JpegDecoder(
                jpegTables.length < 4
                        ? stored
                        : ByteBuffer.allocate(jpegTables.length + stored.length - 4)
                                .put(jpegTables, 0, jpegTables.length - 2)
                                .put(stored, 2, stored.length - 2)
                                .array());
        byte[][] planes = jpeg.components();
        if (jpeg.header().width() != rows.width() || planes.length != rows.samples()) {
            throw new IOException("a JPEG block is not of the size that its directory states");
        }
        if (luma) {
            Colours.fromYCbCr(planes);
        }
        return SampleType.interleave(planes);
    }

    /** The JDK expands fax codes only for whole files, so it is shown the block as a file of plain grey. */
    private byte[] fax(byte[] stored, BlockRows rows) throws IOException {
        int[][] tags = {
            {TIFF.TAG_IMAGE_WIDTH, rows.width()},
            {TIFF.TAG_IMAGE_HEIGHT, rows.height()},
            {TIFF.TAG_BITS_PER_SAMPLE, 1},
            {TIFF.TAG_COMPRESSION, code},
            {TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1},
            {TIFF.TAG_STRIP_OFFSETS, 8},
            {TIFF.TAG_STRIP_BYTE_COUNTS, stored.length},
            {TIFF.TAG_GROUP3OPTIONS, faxOptions}
        };
        ByteBuffer file =
                ByteBuffer.allocate(stored.length + 14 + 12 * tags.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {'I', 'I', '*', 0})
                .putInt(8 + stored.length)
                .put(stored)
                .putShort((short) tags.length);
        for (int[] tag : tags) {
            boolean small = tag[0] >= TIFF.TAG_BITS_PER_SAMPLE && tag[0] <= TIFF.TAG_PHOTOMETRIC_INTERPRETATION;
            file.putShort((short) tag[0])
                    .putShort(small ? TIFF.TYPE_SHORT : TIFF.TYPE_LONG)
                    .putInt(1)
                    .putInt(tag[1]);
        }
        Raster raster =
                Readers.read("tiff", file.array(), reader -> reader.read(0).getRaster());
        return ((DataBufferByte) raster.getDataBuffer()).getData();
    }
}
