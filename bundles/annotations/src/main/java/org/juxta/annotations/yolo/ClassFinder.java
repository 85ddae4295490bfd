package org.juxta.annotations.yolo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.annotations.files.TextNames;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.FolderDescriptors;

/** Finds the file of names that is nearest above a folder of labels. Thread-safe. */
final class ClassFinder {
    private final Path root;
    private final Optional<Classes> given;
    private final Map<Path, Optional<Classes>> byFolder = new HashMap<>();

    ClassFinder(Path root, Optional<Path> namesFile) {
        this.root = root.toAbsolutePath().normalize();
        given = namesFile.map(Classes::read);
        if (given.isPresent() && given.get().names().isEmpty()) {
            throw InputException.in(given.get().file(), "it names no classes");
        }
    }

    synchronized Optional<Classes> of(Path labels) throws IOException {
        return given.isPresent() ? given : above(labels.toAbsolutePath().normalize());
    }

    /** Beyond the input, it climbs only out of folders that are plainly part of a data set. */
    private Optional<Classes> above(Path path) throws IOException {
        Path folder = path.getParent();
        String name = FileNames.name(path);
        boolean within = path.startsWith(root) && !path.equals(root);
        if (folder == null
                || !(within
                        || FolderDescriptors.isContainer(name)
                        || FolderDescriptors.isSplit(name)
                        || !Files.isDirectory(path))) {
            return Optional.empty();
        }
        Optional<Classes> classes = byFolder.get(folder);
        if (classes == null) {
            classes = in(folder);
            classes = classes.isPresent() ? classes : above(folder);
            byFolder.put(folder, classes);
        }
        return classes;
    }

    private static Optional<Classes> in(Path folder) throws IOException {
        List<Classes> found;
        try (Stream<Path> entries = Files.list(folder)) {
            found = entries.filter(file -> !FileNames.name(file).startsWith(".")
                            && (TextNames.isList(file) || YoloReader.describesData(file)))
                    .sorted()
                    .map(Classes::read)
                    .filter(classes -> !classes.names().isEmpty())
                    .toList();
        }
        for (Classes other : found) {
            if (!other.names().equals(found.get(0).names())) {
                throw InputException.in(
                        other.file(),
                        "it names other classes than " + found.get(0).file() + "; choose with --names");
            }
        }
        return found.stream().max(Comparator.comparingInt(Classes::keypointNumbers));
    }
}
