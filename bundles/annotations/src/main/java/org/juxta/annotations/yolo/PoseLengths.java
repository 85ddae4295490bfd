package org.juxta.annotations.yolo;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Numbers;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.toolkit.files.Text;

/** The lengths of a data set's rows that are surely poses. The files are searched once a row is in doubt. Thread-safe. */
final class PoseLengths implements IntPredicate {
    private final List<Path> files;
    private final Job job;
    private @Nullable Set<Integer> lengths;

    PoseLengths(List<Path> files, Job job) {
        this.files = files;
        this.job = job;
    }

    @Override
    public synchronized boolean test(int numbers) {
        if (lengths == null) {
            lengths = search();
        }
        return lengths.contains(numbers);
    }

    private Set<Integer> search() {
        Set<Integer> found = new HashSet<>();
        for (Path file : files) {
            job.check();
            for (String line : lines(file)) {
                LabelRow row = new LabelRow(Text.words(line).stream()
                        .skip(1)
                        .mapToDouble(word -> Numbers.parse(word.replace(',', '.')))
                        .toArray());
                if (row.isSurelyPose()) {
                    found.add(row.values.length);
                }
            }
        }
        return found;
    }

    private static List<String> lines(Path file) {
        try {
            return Text.lines(file);
        } catch (InputException reportedWhenItIsRead) {
            return List.of();
        }
    }
}
