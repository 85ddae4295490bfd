package org.juxta.imaging.picture;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.juxta.imaging.raster.Turn;

/** The orientation that a picture's EXIF block gives. */
final class Exif {
    private static final int PNG_SIGNATURE_BYTES = 8;
    /** A chunk's length and type stand before its data, and its checksum after. */
    private static final int CHUNK_HEAD_BYTES = 8;
    /** "eXIf" in ASCII. */
    private static final int EXIF_CHUNK = 0x65584966;

    private Exif() {}

    static Turn turn(byte[] exif) {
        try (ByteArrayImageInputStream stream = new ByteArrayImageInputStream(exif)) {
            Entry entry = new TIFFReader().read(stream).getEntryById(TIFF.TAG_ORIENTATION);
            return entry != null && entry.getValue() instanceof Number code ? Turn.ofExif(code.intValue()) : Turn.NONE;
        } catch (IOException | RuntimeException broken) {
            // Viewers show such a picture as it is stored.
            return Turn.NONE;
        }
    }

    static Turn turnOfPng(byte[] png) {
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (long data = PNG_SIGNATURE_BYTES + CHUNK_HEAD_BYTES; data < png.length; ) {
            long end = data + Integer.toUnsignedLong(chunks.getInt((int) data - CHUNK_HEAD_BYTES));
            if (end <= png.length && chunks.getInt((int) data - Integer.BYTES) == EXIF_CHUNK) {
                return turn(Arrays.copyOfRange(png, (int) data, (int) end));
            }
            data = end + Integer.BYTES + CHUNK_HEAD_BYTES;
        }
        return Turn.NONE;
    }
}
