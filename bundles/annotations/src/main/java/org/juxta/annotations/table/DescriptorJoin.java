package org.juxta.annotations.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.read.DescriptorTables;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.osgi.service.component.annotations.Component;

/** Joins a table to scenes by its image column or, if it has none, by the column of their unit. */
@Component
public final class DescriptorJoin implements DescriptorTables {
    @Override
    public SceneCollection join(SceneCollection scenes, Path file, Optional<String> unitKey, Job job) {
        try {
            Table table = new Table(
                    file,
                    names -> names.size() > 1 && (!imageColumns(names).isEmpty() || unitColumn(names, unitKey) >= 0),
                    new Faults(job, false));
            return join(scenes, table, unitKey, job);
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        }
    }

    private static List<Integer> imageColumns(List<String> names) {
        return Role.IMAGE.columnsAmong(names.stream().map(Header::key).toList());
    }

    private static int unitColumn(List<String> names, Optional<String> unitKey) {
        return unitKey.map(key -> Header.column(names, key)).orElse(-1);
    }

    private static SceneCollection join(SceneCollection scenes, Table table, Optional<String> unitKey, Job job)
            throws IOException {
        List<Integer> images = imageColumns(table.header().names());
        boolean byImage = !images.isEmpty();
        int keyColumn = byImage ? images.get(0) : unitColumn(table.header().names(), unitKey);
        if (keyColumn < 0) {
            throw table.headerFault("no column names the image"
                    + unitKey.map(key -> " or the " + key).orElse(", and no --unit names another to join by")
                    + "; the columns are " + table.header().listed());
        }
        if (!byImage && !scenes.descriptorKeys().contains(unitKey.orElseThrow())) {
            throw table.headerFault(
                    "there is no image column, and the images have no " + unitKey.orElseThrow() + " to join by");
        }
        DescriptorRows rows = new DescriptorRows(table, keyColumn);
        List<Optional<DescriptorRows.Entry>> matches = byImage
                ? new ImageMatcher(table, rows.entries(), scenes).matches()
                : scenes.scenes().stream()
                        .map(scene -> scene.descriptor(unitKey.orElseThrow()).flatMap(rows::find))
                        .toList();
        long used = matches.stream()
                .flatMap(Optional::stream)
                .map(DescriptorRows.Entry::key)
                .distinct()
                .count();
        if (used == 0) {
            Scene first = scenes.scene(0);
            throw InputException.in(
                    table.file(),
                    "no row matches an image: " + table.name(keyColumn) + " has "
                            + Faults.quote(rows.entries().get(0).key()) + " where the images have such as "
                            + Faults.quote(
                                    byImage
                                            ? first.id()
                                            : first.descriptor(unitKey.orElseThrow())
                                                    .orElse("")));
        }
        job.tally("descriptor rows that match no image", rows.entries().size() - used);
        job.tally(
                "images without a descriptor row",
                matches.stream().filter(Optional::isEmpty).count());
        SceneCollection joined = scenes;
        for (int column = 0; column < table.header().names().size(); column++) {
            if (column != keyColumn && !table.name(column).isEmpty()) {
                joined = withColumn(joined, table, column, matches);
            }
        }
        return joined;
    }

    private static SceneCollection withColumn(
            SceneCollection scenes, Table table, int column, List<Optional<DescriptorRows.Entry>> matches) {
        String key = table.name(column);
        @Nullable String[] values = new @Nullable String[scenes.sceneCount()];
        for (Scene scene : scenes.scenes()) {
            Optional<String> had = scene.descriptor(key);
            Optional<DescriptorRows.Entry> row = matches.get(scene.index());
            Optional<String> given = row.flatMap(entry -> entry.values().get(column));
            if (had.isPresent() && given.isPresent() && !had.equals(given)) {
                throw InputException.at(
                        table.file(),
                        row.orElseThrow().line(),
                        key + " is " + Faults.quote(given.get()) + ", but image " + Faults.quote(scene.id()) + " has "
                                + Faults.quote(had.get()) + " already");
            }
            values[scene.index()] = given.or(() -> had).orElse(null);
        }
        return Arrays.stream(values).anyMatch(Objects::nonNull) ? scenes.withDescriptor(key, values) : scenes;
    }
}
