package org.juxta.retrieval;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.retrieval.IndexChange;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;

/** Compares the files of an input with those that an index has. */
final class Survey {
    private final Map<Path, Fingerprint> known;
    /** Where each known file that stays is now. */
    private final Map<Path, Path> kept = new HashMap<>();

    private final Map<Path, Fingerprint> current = new HashMap<>();
    private final List<Path> wanted = new ArrayList<>();
    private long unchanged;
    private long removed;

    /** The input and the files must have whole paths. */
    Survey(Map<Path, Fingerprint> known, Path input, List<Path> files, Faults faults) {
        this.known = known;
        takeFingerprints(files, faults);
        Map<String, List<Path>> gone = gone();
        for (Path file : files) {
            Fingerprint now = current.get(file);
            if (now == null) {
                continue;
            }
            Fingerprint then = known.get(file);
            List<Path> origins = then == null ? gone.getOrDefault(identity(file, now), List.of()) : List.of();
            if (then != null && then.hasContentOf(now)) {
                kept.put(file, file);
                unchanged++;
            } else if (!origins.isEmpty()) {
                kept.put(origins.remove(origins.size() - 1), file);
                unchanged++;
                faults.job().tally("files that the index had in another folder, and that have moved", 1);
            } else {
                wanted.add(file);
            }
        }
        known.forEach((file, then) -> {
            if (!kept.containsKey(file) && !current.containsKey(file)) {
                // The files of other folders may be on a disk that is away for now.
                if (file.startsWith(input)) {
                    removed++;
                } else {
                    kept.put(file, file);
                }
            }
        });
    }

    private void takeFingerprints(List<Path> files, Faults faults) {
        @Nullable Fingerprint[] taken = new @Nullable Fingerprint[files.size()];
        faults.job().parallel("checking", files.size(), index -> {
            Path file = files.get(index);
            Fingerprint then = known.get(file);
            try {
                taken[index] = then == null ? Fingerprint.of(file) : then.renewed(file);
            } catch (InputException fault) {
                faults.skip("files", fault);
            }
        });
        for (int index = 0; index < taken.length; index++) {
            Fingerprint now = taken[index];
            if (now != null) {
                current.put(files.get(index), now);
            }
        }
    }

    /** Without this, a folder that was moved or renamed would be in the index twice. */
    private Map<String, List<Path>> gone() {
        Map<String, List<Path>> gone = new HashMap<>();
        known.forEach((file, then) -> {
            if (!current.containsKey(file) && Files.notExists(file)) {
                gone.computeIfAbsent(identity(file, then), unused -> new ArrayList<>())
                        .add(file);
            }
        });
        return gone;
    }

    private static String identity(Path file, Fingerprint fingerprint) {
        return fingerprint.digest() + FileNames.name(file);
    }

    /** The files that are new or have changed, in order. */
    List<Path> wanted() {
        return wanted;
    }

    /** All files that the index is to have, in order. */
    List<Path> all() {
        return Stream.concat(kept.values().stream(), wanted.stream()).sorted().toList();
    }

    /** Whether the files of other folders can still be read, and are as they were. */
    boolean othersAreAtHand() {
        return kept.values().stream()
                .filter(file -> !current.containsKey(file))
                .allMatch(file -> Files.isReadable(file)
                        && fingerprint(file).renewed(file).hasContentOf(fingerprint(file)));
    }

    Fingerprint fingerprint(Path file) {
        return Objects.requireNonNull(current.getOrDefault(file, known.get(file)));
    }

    /** A label as it should be now; none if its file has changed or gone. */
    Optional<Label> renew(Label label) {
        return Optional.ofNullable(kept.get(label.tile().file())).map(file -> label.movedTo(file, fingerprint(file)));
    }

    /** What has become of the files, given those that the index has in the end. */
    IndexChange change(Set<Path> indexed, long tiles) {
        long replaced = wanted.stream()
                .filter(known::containsKey)
                .filter(indexed::contains)
                .count();
        long added = wanted.stream().filter(indexed::contains).count() - replaced;
        long lost = wanted.stream().filter(known::containsKey).count() - replaced;
        return new IndexChange(added, replaced, removed + lost, unchanged, indexed.size(), tiles);
    }
}
