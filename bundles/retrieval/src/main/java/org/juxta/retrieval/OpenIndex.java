package org.juxta.retrieval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;

/** An index as it was when it was opened, whatever is written to it later. Thread-safe. */
record OpenIndex(Path folder, Manifest manifest, List<Segment> segments) implements AutoCloseable {
    /** Up to this size it costs next to nothing to find damage in the parts that a search would not read. */
    private static final long BYTES_CHECKED_WHOLE = 8 << 20;

    static OpenIndex of(Path folder) {
        try {
            requireIndex(folder);
            Manifest manifest = Manifest.of(folder);
            while (true) {
                try {
                    return open(folder, manifest);
                } catch (NoSuchFileException gone) {
                    // A writer deletes the segments that its new manifest no longer names.
                    Manifest newer = Manifest.of(folder);
                    if (newer.segments().equals(manifest.segments())) {
                        throw Damage.in(Path.of(gone.getFile()), "is missing");
                    }
                    manifest = newer;
                }
            }
        } catch (IOException e) {
            throw Faults.unreadable(folder, e);
        }
    }

    private static void requireIndex(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            throw InputException.in(folder, "no such index");
        }
        if (!Files.exists(folder.resolve(Manifest.NAME))) {
            throw InputException.in(
                    folder,
                    Files.isDirectory(folder) && IndexWriter.hasTraces(folder)
                            ? "the index is unfinished or damaged: it has no " + Manifest.NAME + "; run index again"
                            : "this is not an index; make one with: index FOLDER --out INDEX");
        }
    }

    private static OpenIndex open(Path folder, Manifest manifest) throws IOException {
        OpenIndex index = new OpenIndex(folder, manifest, new ArrayList<>());
        try {
            long bytes = 0;
            for (Segment.Reference reference : manifest.segments()) {
                index.segments.add(new Segment(folder, reference));
                bytes += reference.seal().size();
            }
            if (bytes <= BYTES_CHECKED_WHOLE) {
                index.segments.forEach(Segment::checkAll);
            }
            return index;
        } catch (IOException | RuntimeException e) {
            index.close();
            throw e;
        }
    }

    @Override
    public void close() {
        segments.forEach(Segment::close);
    }
}
