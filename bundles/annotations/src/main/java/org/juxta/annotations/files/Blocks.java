package org.juxta.annotations.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.api.Job;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;

/** Streams a text file as blocks of whole lines, which threads parse side by side. */
public final class Blocks {
    private static final int BLOCK_BYTES = 1 << 19;

    private final Path file;
    private final long fileSize;
    private final InputStream in;
    private final Job job;
    private byte[] rest = {};
    private long nextLine = 1;
    private long bytesRead;
    private boolean ended;

    private Blocks(Path file, InputStream in, Job job) throws IOException {
        this.file = file;
        this.fileSize = Files.size(file);
        this.in = in;
        this.job = job;
    }

    /** What the parser makes of each block, in order. Of several faults, the first in the file is thrown. */
    public static <T> List<T> parse(Path file, boolean parallel, Job job, Function<Block, T> parser)
            throws IOException {
        try (InputStream in = Text.open(file)) {
            Blocks blocks = new Blocks(file, in, job);
            return Relay.run(
                    job,
                    parallel && blocks.fileSize > BLOCK_BYTES,
                    blocks::next,
                    bytes -> parser.apply(bytes.decode(file)));
        }
    }

    private record Bytes(ByteBuffer buffer, long firstLine, int lineCount, boolean last) {
        Block decode(Path file) {
            return new Block(file, Text.decode(file, buffer, firstLine), firstLine, lineCount, last);
        }
    }

    private @Nullable Bytes next() {
        try {
            Bytes bytes = null;
            while (bytes == null && !ended) {
                bytes = readMore();
            }
            return bytes;
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        }
    }

    /** The next block, or null if no line has ended yet. */
    private @Nullable Bytes readMore() throws IOException {
        if (InputLimit.TEXT.isPassedBy(rest.length)) {
            throw InputException.at(file, nextLine, InputLimit.TEXT.refusal());
        }
        int wanted = Math.max(rest.length, (int) Math.min(BLOCK_BYTES, 16 * fileSize + 4096));
        byte[] bytes = Arrays.copyOf(rest, rest.length + wanted);
        int length = rest.length + in.readNBytes(bytes, rest.length, wanted);
        ended = length < bytes.length;
        if (fileSize > BLOCK_BYTES) {
            bytesRead += wanted;
            job.progress("reading", Math.min(bytesRead, fileSize), fileSize);
        }
        Cut cut = Cut.of(bytes, length);
        if (ended) {
            return new Bytes(ByteBuffer.wrap(bytes, 0, length), nextLine, cut.lines() + 1, true);
        }
        rest = Arrays.copyOfRange(bytes, cut.end(), length);
        nextLine += cut.lines();
        return cut.end() == 0
                ? null
                : new Bytes(ByteBuffer.wrap(bytes, 0, cut.end()), nextLine - cut.lines(), cut.lines(), false);
    }

    /** The last line end outside quotes or, after a stray quote, the last of all; and the lines up to it. */
    private record Cut(int end, int lines) {
        static Cut of(byte[] bytes, int length) {
            int lines = 0;
            int lastEnd = 0;
            int end = 0;
            int linesToEnd = 0;
            boolean quoted = false;
            for (int at = 0; at < length - 1; at++) {
                byte b = bytes[at];
                if (b > '"') {
                    continue;
                }
                if (b == '"') {
                    quoted = !quoted;
                } else if (b == '\n' || (b == '\r' && bytes[at + 1] != '\n')) {
                    lines++;
                    lastEnd = at + 1;
                    if (!quoted) {
                        end = lastEnd;
                        linesToEnd = lines;
                    }
                }
            }
            return end > 0 ? new Cut(end, linesToEnd) : new Cut(lastEnd, lines);
        }
    }
}
