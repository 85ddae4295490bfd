package org.juxta.imaging.picture;

import javax.imageio.stream.ImageInputStreamImpl;

/** An array as ImageIO's input. Its own streams would copy the bytes into a cache, or into a temporary file. */
public final class ByteStream extends ImageInputStreamImpl {
    private final byte[] bytes;

    public ByteStream(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read() {
        bitOffset = 0;
        return streamPos < bytes.length ? bytes[(int) streamPos++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        bitOffset = 0;
        int count = (int) Math.min(length, bytes.length - streamPos);
        if (count <= 0) {
            return length == 0 ? 0 : -1;
        }
        System.arraycopy(bytes, (int) streamPos, into, offset, count);
        streamPos += count;
        return count;
    }

    @Override
    public long length() {
        return bytes.length;
    }
}
