package org.juxta.retrieval;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.JuxtaException;
import org.juxta.toolkit.files.FileNames;

/**
 * The one writer of an index. Nothing that it writes counts until {@link #commit} has put a new manifest in place, so
 * a run that fails or is killed leaves the index as it was.
 */
final class IndexWriter implements AutoCloseable {
    private static final String LOCK = "write.lock";
    private static final String DRAFT = Manifest.NAME + ".draft";
    /** Bounds the memory of a segment of long vectors. */
    private static final int MOST_VALUES = 1 << 24;
    /** A process loses its lock on a file when it closes any channel to it, so its own writers must not even try. */
    private static final Set<Path> BUSY = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Path real;
    private final boolean made;
    private final FileChannel lock;
    private final long firstNumber;
    private final List<Segment.Reference> segments = new ArrayList<>();
    private final List<Segment.Row> pending = new ArrayList<>();
    private long pendingValues;
    private long nextNumber;
    private boolean committed;

    IndexWriter(Path folder) throws IOException {
        this.folder = folder;
        made = claim(folder);
        real = folder.toRealPath();
        if (!BUSY.add(real)) {
            throw busy();
        }
        FileChannel channel = null;
        try {
            channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                throw busy();
            }
            firstNumber =
                    1 + numbers().stream().mapToLong(number -> number).max().orElse(0);
        } catch (IOException | RuntimeException e) {
            if (channel != null) {
                channel.close();
            }
            BUSY.remove(real);
            throw e;
        }
        lock = channel;
        nextNumber = firstNumber;
    }

    private JuxtaException busy() {
        return new JuxtaException(folder + ": another run is writing this index; try again when it has ended");
    }

    /** Makes sure that the folder is the index's own, and tells whether it had to be made. */
    private static boolean claim(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            if (!Files.isDirectory(folder.toAbsolutePath().resolveSibling("."))) {
                throw InputException.in(folder, "its folder does not exist");
            }
            Files.createDirectories(folder);
            return true;
        }
        if (!Files.isDirectory(folder) || !(filesOf(folder).isEmpty() || hasTraces(folder))) {
            throw InputException.in(folder, "this is not an index, and will not be overwritten; name a new folder");
        }
        if (!Files.isWritable(folder)) {
            throw InputException.in(folder, "no permission to write it");
        }
        return false;
    }

    /** Whether a folder holds an index, or what a killed run has left of one. */
    static boolean hasTraces(Path folder) throws IOException {
        return Files.exists(folder.resolve(Manifest.NAME))
                || (Files.exists(folder.resolve(LOCK))
                        && filesOf(folder).stream()
                                .allMatch(file -> Segment.numberOf(file).isPresent()
                                        || FileNames.name(file).startsWith(".")
                                        || List.of(LOCK, DRAFT).contains(FileNames.name(file))));
    }

    private static List<Path> filesOf(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private List<Long> numbers() throws IOException {
        return filesOf(folder).stream()
                .flatMap(file -> Segment.numberOf(file).stream())
                .toList();
    }

    /** Whether a segment has so much room left that it should be merged with new tiles. */
    static boolean isSmall(Segment.Reference segment) {
        return segment.height() < Column.MOST_ROWS / 2 && segment.seal().size() < MOST_VALUES;
    }

    void keep(Segment.Reference segment) {
        segments.add(segment);
    }

    void add(Segment.Row row) {
        pending.add(row);
        pendingValues += row.vector().size();
        if (pending.size() == Column.MOST_ROWS || pendingValues >= MOST_VALUES) {
            flush();
        }
    }

    /** Writes the last tiles, and returns all segments. */
    List<Segment.Reference> finish() {
        if (!pending.isEmpty()) {
            flush();
        }
        return List.copyOf(segments);
    }

    private void flush() {
        try {
            segments.add(Segment.write(folder, nextNumber++, pending));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        pending.clear();
        pendingValues = 0;
    }

    void commit(Manifest manifest) throws IOException {
        Path draft = folder.resolve(DRAFT);
        Files.deleteIfExists(draft);
        BlockFile.writeDurably(draft, manifest.bytes());
        syncFolder();
        Files.move(draft, folder.resolve(Manifest.NAME), StandardCopyOption.ATOMIC_MOVE);
        committed = true;
        syncFolder();
        Set<Long> named =
                manifest.segments().stream().map(Segment.Reference::number).collect(Collectors.toSet());
        deleteSegments(number -> !named.contains(number));
    }

    /** Without this, a power cut could keep the new manifest and lose the names of its segments. */
    private void syncFolder() throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    private void deleteSegments(Predicate<Long> unwanted) throws IOException {
        for (long number : numbers()) {
            if (unwanted.test(number)) {
                Files.delete(Segment.fileOf(folder, number));
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (!committed) {
                deleteSegments(number -> number >= firstNumber);
                Files.deleteIfExists(folder.resolve(DRAFT));
                if (made && filesOf(folder).size() == 1) {
                    Files.delete(folder.resolve(LOCK));
                    Files.delete(folder);
                }
            }
        } finally {
            BUSY.remove(real);
        }
    }
}
