package org.juxta.imaging.raster;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.stream.ImageInputStreamImpl;

/** A buffered file for reading at any place. ImageIO's own stream asks the system for every byte. */
public final class FileStream extends ImageInputStreamImpl {
    private final FileChannel channel;
    private final long length;
    private final ByteBuffer buffer = ByteBuffer.allocate(8192).limit(0);
    private long bufferStart;

    public FileStream(Path file) throws IOException {
        length = Files.size(file);
        channel = FileChannel.open(file);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    /** Reads all that is asked for, short of the end: the methods for numbers rely on that. */
    @Override
    public int read(byte[] into, int offset, int wanted) throws IOException {
        bitOffset = 0;
        int count = (int) Math.min(wanted, length - streamPos);
        if (count <= 0) {
            return wanted == 0 ? 0 : -1;
        }
        if (count > buffer.capacity()) {
            Bytes.fill(ByteBuffer.wrap(into, offset, count), channel, streamPos);
        } else {
            if (streamPos < bufferStart || streamPos + count > bufferStart + buffer.limit()) {
                bufferStart = streamPos;
                Bytes.fill(
                        buffer.clear().limit((int) Math.min(buffer.capacity(), length - streamPos)),
                        channel,
                        streamPos);
            }
            buffer.get((int) (streamPos - bufferStart), into, offset, count);
        }
        streamPos += count;
        return count;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public void close() throws IOException {
        super.close();
        channel.close();
    }
}
