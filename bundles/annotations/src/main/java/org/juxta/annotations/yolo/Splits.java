package org.juxta.annotations.yolo;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.annotations.files.TextNames;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.toolkit.files.FileNames;

/**
 * The folders that a data set's YAML file names. They only choose among the files in its own folder, which may hold
 * other data sets and predictions too.
 */
final class Splits {
    private final List<Path> folders = new ArrayList<>();

    Splits(Path file) {
        Yaml yaml = new Yaml(file);
        Path home = Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
        Path root = yaml.text("path")
                .flatMap(path -> resolved(home, path))
                .filter(Files::exists)
                .orElse(home);
        for (String split : List.of("train", "val", "test")) {
            // Roboflow writes ../train/images for what lies beside the file, so that place is tried first.
            Stream.concat(yaml.text(split).stream(), yaml.list(split).stream())
                    .map(path -> Stream.of(path.replaceFirst("^\\.\\./", ""), path)
                            .flatMap(spelling -> resolved(root, spelling).stream())
                            .flatMap(place -> Stream.of(place, labelsOf(place)))
                            .filter(Files::exists)
                            .findFirst())
                    .flatMap(Optional::stream)
                    .map(place -> Files.isDirectory(place) ? place : root)
                    .forEach(folder -> folders.addAll(List.of(folder, labelsOf(folder))));
        }
        folders.stream()
                .filter(folder -> Files.exists(folder) && !folder.startsWith(home))
                .findFirst()
                .ifPresent(folder -> {
                    throw InputException.in(
                            file,
                            "it names " + folder
                                    + ", outside its own folder; pass that data set's folder, and this file with --names");
                });
    }

    private static Optional<Path> resolved(Path folder, String path) {
        try {
            return Optional.of(folder.resolve(path.replace('\\', '/')).normalize());
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    /** Labels lie in the folder that has "labels" for the last "images". */
    private static Path labelsOf(Path images) {
        for (Path above = images; above != null; above = above.getParent()) {
            if (FileNames.name(above).equals("images")) {
                return above.resolveSibling("labels").resolve(above.relativize(images));
            }
        }
        return images;
    }

    /** All files, if no named folder is there: the paths are then those of another machine. */
    List<Path> select(List<Path> files, Job job) {
        List<Path> named = files.stream()
                .filter(file -> folders.isEmpty()
                        || folders.stream().anyMatch(file.toAbsolutePath().normalize()::startsWith))
                .toList();
        job.tally(
                "text files outside the folders that the YAML file names, left out",
                labelLike(files) - labelLike(named));
        return named;
    }

    private static long labelLike(List<Path> files) {
        return files.stream()
                .filter(file -> YoloReader.TEXT.test(file) && !TextNames.isProse(file) && !TextNames.isList(file))
                .count();
    }
}
