package org.juxta.spark.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import org.apache.hadoop.fs.FSDataInputStream;

/** A file of Hadoop, to be read in order or at any place. */
final class ReadingChannel extends FileChannel {
    private static final int MOST_BYTES = 1 << 20;

    private final long size;
    private final FSDataInputStream in;
    private long position;

    ReadingChannel(long size, FSDataInputStream in) {
        this.size = size;
        this.in = in;
    }

    @Override
    public synchronized int read(ByteBuffer target, long at) throws IOException {
        if (at >= size) {
            return -1;
        }
        byte[] bytes = new byte[(int) Math.min(size - at, Math.min(target.remaining(), MOST_BYTES))];
        in.seek(at);
        in.readFully(bytes);
        target.put(bytes);
        return bytes.length;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        int length = read(target, position);
        position += Math.max(0, length);
        return length;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public FileChannel position(long at) {
        position = at;
        return this;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void force(boolean metadata) {}

    @Override
    public long read(ByteBuffer[] targets, int offset, int length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long transferTo(long at, long count, WritableByteChannel target) {
        throw new UnsupportedOperationException();
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long at, long length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileLock lock(long at, long length, boolean shared) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileLock tryLock(long at, long length, boolean shared) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int write(ByteBuffer source) {
        throw new NonWritableChannelException();
    }

    @Override
    public int write(ByteBuffer source, long at) {
        throw new NonWritableChannelException();
    }

    @Override
    public long write(ByteBuffer[] sources, int offset, int length) {
        throw new NonWritableChannelException();
    }

    @Override
    public long transferFrom(ReadableByteChannel source, long at, long count) {
        throw new NonWritableChannelException();
    }

    @Override
    public FileChannel truncate(long length) {
        throw new NonWritableChannelException();
    }

    @Override
    protected void implCloseChannel() throws IOException {
        in.close();
    }
}
