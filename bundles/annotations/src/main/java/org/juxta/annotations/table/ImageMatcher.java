package org.juxta.annotations.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.juxta.annotations.table.DescriptorRows.Entry;
import org.juxta.api.InputException;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.ImageNames;

/** Finds each scene's row by the image's name. */
record ImageMatcher(Table table, List<Entry> rows, SceneCollection scenes) implements ImageNames.Doubts {
    List<Optional<Entry>> matches() {
        int[] pairs = ImageNames.pair(
                scenes.scenes().stream().map(Scene::id).toList(),
                rows.stream().map(Entry::key).toList(),
                this);
        return Arrays.stream(pairs)
                .mapToObj(row -> row == ImageNames.UNPAIRED ? Optional.<Entry>empty() : Optional.of(rows.get(row)))
                .toList();
    }

    @Override
    public InputException twoTakers(int row, int first, int second) {
        return InputException.at(
                table.file(),
                rows.get(row).line(),
                Faults.quote(rows.get(row).key()) + " could be image " + image(first) + " or " + image(second));
    }

    @Override
    public InputException twoOffers(int scene, int first, int second) {
        return InputException.at(
                table.file(),
                rows.get(second).line(),
                "this row and line " + rows.get(first).line() + " could both be about image " + image(scene));
    }

    private String image(int scene) {
        return Faults.quote(scenes.scene(scene).id());
    }
}
