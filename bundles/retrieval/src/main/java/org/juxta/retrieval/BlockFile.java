package org.juxta.retrieval;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.juxta.toolkit.files.Faults;

/**
 * A file of numbered blocks, each of which is checked whenever it is read. The length and checksum of each block stand
 * at its end, and whoever refers to the file keeps the checksum of that list. Thread-safe.
 */
final class BlockFile implements AutoCloseable {
    private static final int LISTED_BYTES = 2 * Integer.BYTES;

    private final Path file;
    private final FileChannel channel;
    private final long[] starts;
    private final int[] checksums;

    /** What vouches for a file. */
    record Seal(long size, int blocks, int checksum) {}

    BlockFile(Path file, Seal seal) throws IOException {
        this.file = file;
        starts = new long[seal.blocks + 1];
        checksums = new int[seal.blocks];
        if (Files.size(file) != seal.size) {
            throw Damage.in(file, "is not of the size that it was written with");
        }
        channel = FileChannel.open(file);
        try {
            ByteBuffer list = allocate(seal.blocks * LISTED_BYTES);
            fill(list, seal.size - list.capacity(), seal.checksum);
            for (int block = 0; block < seal.blocks; block++) {
                starts[block + 1] = starts[block] + list.getInt();
                checksums[block] = list.getInt();
            }
        } catch (RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Writes a new file, and waits until it is on the disk. */
    static Seal write(Path file, List<ByteBuffer> blocks) throws IOException {
        ByteBuffer list = allocate(blocks.size() * LISTED_BYTES);
        blocks.forEach(block -> list.putInt(block.remaining()).putInt(Codec.checksum(block)));
        int checksum = Codec.checksum(list.flip());
        writeDurably(file, Stream.concat(blocks.stream(), Stream.of(list)).toList());
        return new Seal(Files.size(file), blocks.size(), checksum);
    }

    static void writeDurably(Path file, List<ByteBuffer> parts) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (ByteBuffer part : parts) {
                while (part.hasRemaining()) {
                    out.write(part);
                }
            }
            out.force(false);
        }
    }

    ByteBuffer read(int block) {
        return read(block, allocate(length(block)));
    }

    /** Reads into a buffer that is large enough. */
    ByteBuffer read(int block, ByteBuffer buffer) {
        fill(buffer.clear().limit(length(block)), starts[block], checksums[block]);
        return buffer;
    }

    void checkAll() {
        for (int block = 0; block < checksums.length; block++) {
            read(block);
        }
    }

    private int length(int block) {
        return (int) (starts[block + 1] - starts[block]);
    }

    private void fill(ByteBuffer buffer, long start, int checksum) {
        try {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, start + buffer.position()) < 0) {
                    throw Damage.in(file, "is cut short");
                }
            }
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        }
        if (Codec.checksum(buffer.flip()) != checksum) {
            throw Damage.in(file, "fails its checksum");
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        }
    }
}
