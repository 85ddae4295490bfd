package org.juxta.imaging.raster;

import com.twelvemonkeys.io.enc.DecoderStream;
import com.twelvemonkeys.io.enc.PackBitsDecoder;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads stated amounts. A damaged file can state any, so memory is taken only as the bytes come. */
public final class Bytes {
    private Bytes() {}

    public static byte[] exactly(InputStream stream, int length) throws IOException {
        byte[] bytes = stream.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    /** Expands PackBits, the run-length code of TIFF and DICOM. */
    public static byte[] unpack(byte[] packed, int from, int to, int length) throws IOException {
        try (InputStream stream =
                new DecoderStream(new ByteArrayInputStream(packed, from, to - from), new PackBitsDecoder())) {
            return exactly(stream, length);
        }
    }

    /** Fills what remains of a buffer from a place in a file. */
    public static void fill(ByteBuffer buffer, FileChannel file, long offset) throws IOException {
        long shift = offset - buffer.position();
        while (buffer.hasRemaining()) {
            if (file.read(buffer, shift + buffer.position()) < 0) {
                throw new EOFException();
            }
        }
    }
}
