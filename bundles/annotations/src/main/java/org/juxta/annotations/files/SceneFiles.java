package org.juxta.annotations.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Folders;

/** The annotation files of an input that hold one image each. A scene is named by its file's stem. */
public final class SceneFiles {
    private final List<Path> files;
    private final List<Pairing.Pair> pairs;
    private final Faults faults;

    /** Reads the file of one scene. */
    @FunctionalInterface
    public interface Reading<T> {
        T read(Path file, String id) throws IOException;
    }

    /** {@code sift} picks the format's own among the files that are {@code wanted}. */
    public SceneFiles(Path input, Predicate<Path> wanted, UnaryOperator<List<Path>> sift, Faults faults)
            throws IOException {
        List<Path> all = Folders.list(input, wanted.or(FileNames::isImage));
        this.files = Files.isDirectory(input)
                ? sift.apply(all.stream().filter(wanted).toList())
                : all;
        this.pairs = new Pairing(input, all, faults.job()).pairs(files, image -> false, faults.job());
        this.faults = faults;
    }

    /** What the good files give, in order. */
    public <T> List<T> readEach(Reading<T> reading) {
        return faults.readEach(
                files, index -> reading.read(files.get(index), pairs.get(index).id()));
    }

    /** The scenes together, with what their folders say of them. */
    public SceneCollection merge(List<SceneBuilder> scenes) {
        return Pairing.describe(SceneBuilder.merge(scenes), pairs);
    }

    /** The same, checked against their images. */
    public SceneCollection merge(List<SceneBuilder> scenes, Arguments arguments) {
        Map<String, Path> images = new HashMap<>();
        for (Pairing.Pair pair : pairs) {
            if (pair.image() != null) {
                images.put(pair.id(), pair.image());
            }
        }
        return new Uprights(arguments, faults.job()).check(merge(scenes), images);
    }
}
