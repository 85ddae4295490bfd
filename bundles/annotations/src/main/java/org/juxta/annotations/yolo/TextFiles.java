package org.juxta.annotations.yolo;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.juxta.annotations.files.Pairing;
import org.juxta.annotations.files.TextNames;
import org.juxta.api.Job;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.FolderDescriptors;
import org.juxta.toolkit.files.Text;

/** Sorts the text files of a data set into labels, lists of images, and the rest. */
final class TextFiles {
    final List<Path> labels = new ArrayList<>();
    /** The stems of the images that lists such as {@code train.txt} name. */
    final Set<String> listedStems = new TreeSet<>();

    /** A file among labels or beside its image is one, whatever it holds: a damaged one must be reported. */
    TextFiles(List<Path> files, Pairing pairing, Job job) {
        Map<Path, Boolean> labelFolders = new HashMap<>();
        for (Path file : files) {
            if (!labelFolders.getOrDefault(folder(file), false)) {
                boolean named = FileNames.name(folder(file)).equalsIgnoreCase("labels");
                labelFolders.put(folder(file), named || YoloReader.startsWithRow(Text.head(file)));
            }
        }
        for (Path file : files) {
            if (pairing.hasImage(file)) {
                labels.add(file);
            } else if (!TextNames.isList(file) && !TextNames.isProse(file)) {
                sort(file, labelFolders.getOrDefault(folder(file), false), job);
            }
        }
    }

    private void sort(Path file, boolean amongLabels, Job job) {
        boolean mayList = !amongLabels || FolderDescriptors.isSplit(FileNames.stem(FileNames.name(file)));
        String head = mayList ? Text.head(file) : "";
        if (FileNames.isImage(head.strip().lines().findFirst().orElse("").strip())) {
            Text.lines(file).stream()
                    .map(String::strip)
                    .filter(FileNames::isImage)
                    .forEach(path -> listedStems.add(
                            Text.composed(FileNames.stem(path.substring(FileNames.lastSlash(path) + 1)))));
        } else if (amongLabels || (head.isBlank() && isUnder(file, "labels"))) {
            labels.add(file);
        } else {
            job.tally("text files that are no labels left out", 1);
        }
    }

    static Path folder(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    /** Whether a file's folder, or the one above it, has this name. */
    static boolean isUnder(Path file, String name) {
        Path folder = folder(file);
        Path above = Objects.requireNonNullElse(folder.getParent(), folder);
        return FileNames.name(folder).equalsIgnoreCase(name)
                || FileNames.name(above).equalsIgnoreCase(name);
    }
}
