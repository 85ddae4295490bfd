package org.juxta.annotations.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.juxta.annotations.table.DescriptorRows.Entry;
import org.juxta.api.InputException;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;

/**
 * Finds each scene's row by the image's name. Rows and scenes pair off by the whole name first. Those left pair by the
 * name without its extension, and at last where the one path ends in the other.
 */
final class ImageMatcher {
    private final Table table;
    private final List<Entry> rows;
    private final SceneCollection scenes;
    private final List<Optional<Entry>> matches;
    private final Map<String, String> imagesByRow = new HashMap<>();

    ImageMatcher(Table table, List<Entry> rows, SceneCollection scenes) {
        this.table = table;
        this.rows = rows;
        this.scenes = scenes;
        matches = new ArrayList<>(Collections.nCopies(scenes.sceneCount(), Optional.empty()));
    }

    List<Optional<Entry>> matches() {
        Function<String, List<String>> stem = name -> endings(name).subList(0, 1);
        match(List::of, List::of);
        match(stem, stem);
        match(stem, ImageMatcher::endings);
        match(ImageMatcher::endings, stem);
        return matches;
    }

    /** {@code a/b}, and then {@code b}, for {@code a/b.png}. */
    private static List<String> endings(String name) {
        String path = FileNames.imageStem(name.replace('\\', '/'));
        List<String> endings = new ArrayList<>(List.of(path));
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            endings.add(path.substring(slash + 1));
        }
        return endings;
    }

    private void match(Function<String, List<String>> rowNames, Function<String, List<String>> sceneNames) {
        Map<String, List<Entry>> index = new HashMap<>();
        for (Entry row : rows) {
            if (!imagesByRow.containsKey(row.key())) {
                rowNames.apply(row.key())
                        .forEach(name -> index.computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(row));
            }
        }
        for (int scene = 0; scene < matches.size() && !index.isEmpty(); scene++) {
            if (matches.get(scene).isEmpty()) {
                for (String name : sceneNames.apply(scenes.scene(scene).id())) {
                    for (Entry row : index.getOrDefault(name, List.of())) {
                        pair(scene, row);
                    }
                }
            }
        }
    }

    private void pair(int scene, Entry row) {
        String image = scenes.scene(scene).id();
        String other = imagesByRow.put(row.key(), image);
        if (other != null) {
            throw InputException.at(
                    table.file(),
                    row.line(),
                    Faults.quote(row.key()) + " could be image " + Faults.quote(other) + " or " + Faults.quote(image));
        }
        Optional<Entry> earlier = matches.set(scene, Optional.of(row));
        if (earlier.isPresent()) {
            throw InputException.at(
                    table.file(),
                    row.line(),
                    "this row and line " + earlier.get().line() + " could both be about image " + Faults.quote(image));
        }
    }
}
