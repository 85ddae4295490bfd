package org.juxta.annotations.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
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
    private final Queue<byte[]> spares = new ConcurrentLinkedQueue<>();
    private byte[] rest = {};
    private long nextLine;
    private long bytesLeft;
    private long bytesRead;
    private boolean ended;

    private Blocks(Path file, InputStream in, Span span, Job job) throws IOException {
        in.skipNBytes(span.start);
        this.nextLine = span.firstLine;
        this.bytesLeft = span.end - span.start;
        this.file = file;
        this.fileSize = Math.min(Files.size(file), span.end) - span.start;
        this.in = in;
        this.job = job;
    }

    /** The whole lines between two bytes of a file. */
    public record Span(long start, long end, long firstLine) {
        public static final Span ALL = new Span(0, Long.MAX_VALUE, 1);
    }

    /** Cuts a file between its blocks, into spans of at least so many bytes. */
    public static List<Span> spans(Path file, long bytes, Job job) throws IOException {
        List<Span> spans = new ArrayList<>();
        Span rest = Span.ALL;
        try (InputStream in = Text.open(file)) {
            Blocks blocks = new Blocks(file, in, rest, job);
            long end = 0;
            for (Bytes block = blocks.next(); block != null && !block.last; block = blocks.next()) {
                job.check();
                blocks.spares.add(block.array);
                end += block.length;
                if (end - rest.start >= bytes) {
                    spans.add(new Span(rest.start, end, rest.firstLine));
                    rest = new Span(end, Long.MAX_VALUE, blocks.nextLine);
                }
            }
        }
        spans.add(rest);
        return spans;
    }

    /** Hands what the parser makes of each block to a receiver, in order. The first fault in the file is thrown. */
    public static <T> void parse(Path file, boolean parallel, Job job, Function<Block, T> parser, Consumer<T> receiver)
            throws IOException {
        parse(file, Span.ALL, parallel, job, parser, receiver);
    }

    /** The same, for a span of the file. */
    public static <T> void parse(
            Path file, Span span, boolean parallel, Job job, Function<Block, T> parser, Consumer<T> receiver)
            throws IOException {
        try (InputStream in = Text.open(file)) {
            Blocks blocks = new Blocks(file, in, span, job);
            Relay.run(
                    job,
                    parallel && blocks.fileSize > BLOCK_BYTES,
                    blocks::next,
                    bytes -> parser.apply(blocks.decode(bytes)),
                    receiver);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Bytes(byte[] array, int length, long firstLine, int lineCount, double share, boolean last) {}

    private Block decode(Bytes bytes) {
        String text = Text.decode(file, ByteBuffer.wrap(bytes.array, 0, bytes.length), bytes.firstLine);
        spares.add(bytes.array);
        return new Block(file, text, bytes.firstLine, bytes.lineCount, bytes.share, bytes.last);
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
        int room = Math.max(2 * rest.length, (int) Math.min(BLOCK_BYTES, 16 * fileSize + 4096));
        byte[] spare = spares.poll();
        byte[] bytes = spare != null && spare.length == room ? spare : new byte[room];
        System.arraycopy(rest, 0, bytes, 0, rest.length);
        int length = rest.length + in.readNBytes(bytes, rest.length, (int) Math.min(room - rest.length, bytesLeft));
        bytesLeft -= length - rest.length;
        ended = length < room;
        // A packed file gives more bytes than it has.
        bytesRead = Math.min(fileSize, bytesRead + length - rest.length);
        if (fileSize > BLOCK_BYTES) {
            job.progress("reading", bytesRead, fileSize);
        }
        Cut cut = Cut.of(bytes, length);
        if (ended) {
            return new Bytes(bytes, length, nextLine, cut.lines() + 1, 1, true);
        }
        rest = Arrays.copyOfRange(bytes, cut.end(), length);
        nextLine += cut.lines();
        double share = (double) bytesRead / fileSize;
        return cut.end() == 0 ? null : new Bytes(bytes, cut.end(), nextLine - cut.lines(), cut.lines(), share, false);
    }

    /** The last line end outside quotes or, after a stray quote, the last of all; and the lines up to it. */
    private record Cut(int end, int lines) {
        static Cut of(byte[] bytes, int length) {
            int lines = 0;
            int lastEnd = 0;
            int end = 0;
            int linesToEnd = 0;
            boolean quoted = false;
            int closedAt = -1;
            for (int at = 0; at < length - 1; at++) {
                byte b = bytes[at];
                if (b > '"') {
                    continue;
                }
                if (b == '"') {
                    closedAt = quoted ? at : closedAt;
                    quoted = !quoted && (closedAt == at - 1 || startsCell(bytes, at));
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

        /** A quote within a cell, as in {@code 5" nail}, opens nothing. */
        private static boolean startsCell(byte[] bytes, int quote) {
            int before = quote - 1;
            while (before >= 0 && bytes[before] == ' ') {
                before--;
            }
            return before < 0 || ",;|\t\r\n".indexOf(bytes[before]) >= 0;
        }
    }
}
