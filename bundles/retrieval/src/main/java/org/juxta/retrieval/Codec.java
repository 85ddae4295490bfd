package org.juxta.retrieval;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.zip.CRC32C;

/** Values as bytes, and the checksums of bytes. */
final class Codec {
    @FunctionalInterface
    interface Encoder<T> {
        void write(T value, DataOutput out) throws IOException;
    }

    @FunctionalInterface
    interface Decoder<T> {
        T read(DataInput in) throws IOException;
    }

    private Codec() {}

    static <T> byte[] encode(T value, Encoder<T> encoder) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            encoder.write(value, new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** For bytes that are known to be sound. */
    static <T> T decode(byte[] bytes, Decoder<T> decoder) {
        try {
            return decoder.read(new DataInputStream(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> void writeAll(Collection<T> values, DataOutput out, Encoder<T> encoder) throws IOException {
        out.writeInt(values.size());
        for (T value : values) {
            encoder.write(value, out);
        }
    }

    static <T> List<T> readAll(DataInput in, Decoder<T> decoder) throws IOException {
        List<T> values = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            values.add(decoder.read(in));
        }
        return values;
    }

    /** Of the remaining bytes, which it does not consume. */
    static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes.duplicate());
        return (int) crc.getValue();
    }
}
