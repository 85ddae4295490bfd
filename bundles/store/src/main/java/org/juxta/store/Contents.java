package org.juxta.store;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FolderDescriptors;
import org.juxta.toolkit.scenes.SceneBytes;

/** All that a store holds, taken out at one moment so that a writer need not wait while it is decoded. */
record Contents(Path store, Settings settings, List<Row> rows) {
    private static final int ROWS_PER_TASK = 512;

    /** An image and its file. */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    record Row(String path, String folder, String name, String volume, int place, byte[] scene) {}

    static Contents of(Database database) {
        return new Contents(
                database.file(),
                Settings.of(database),
                database.list(
                        "SELECT path, folder, images.name, volume, place, scene FROM images LEFT JOIN files ON file = number",
                        row -> {
                            String path = row.getString(1);
                            byte[] scene = row.getBytes(6);
                            if (path == null || scene == null) {
                                throw Database.corrupt(database.file(), "an image lacks its file or its objects");
                            }
                            return new Row(
                                    path, row.getString(2), row.getString(3), row.getString(4), row.getInt(5), scene);
                        }));
    }

    SceneCollection annotations(Job job) {
        rows.sort(Comparator.comparing(Row::path).thenComparingInt(Row::place).thenComparing(Row::name));
        SceneCollection scenes = decode(rows.stream().map(Row::name).toList(), job);
        return settings.unit().map(scenes::withUnit).orElse(scenes);
    }

    /** The images as if they were read from the one folder that holds all the inputs. */
    SceneCollection images(Job job) {
        Map<String, String> firstFiles = new HashMap<>();
        rows.forEach(row -> firstFiles.merge(row.volume, row.path, (a, b) -> a.compareTo(b) <= 0 ? a : b));
        firstFiles.remove("");
        rows.sort(Comparator.comparing((Row row) -> firstFiles.getOrDefault(row.volume, row.path))
                .thenComparingInt(Row::place)
                .thenComparing(Row::path));
        List<String> folders = rows.stream().map(Row::folder).distinct().toList();
        int root = folders.get(0).length()
                - FolderDescriptors.belowShared(folders).get(0).length();
        List<String> ids =
                rows.stream().map(row -> row.path.substring(root) + row.name).toList();
        SceneCollection scenes = decode(ids, job);
        for (Map.Entry<String, @Nullable String[]> descriptor :
                FolderDescriptors.of(ids).entrySet()) {
            scenes = scenes.withDescriptor(descriptor.getKey(), descriptor.getValue());
        }
        @Nullable String[] volumes = new @Nullable String[rows.size()];
        for (int index = 0; index < volumes.length; index++) {
            String volume = rows.get(index).volume;
            volumes[index] = volume.isEmpty() ? null : volume.substring(root);
        }
        return firstFiles.isEmpty() ? scenes : scenes.withDescriptor(ImageEntry.VOLUME, volumes);
    }

    private SceneCollection decode(List<String> ids, Job job) {
        List<SceneBuilder> parts = Stream.generate(SceneBuilder::new)
                .limit(rows.size() / ROWS_PER_TASK + 1)
                .toList();
        job.parallel("reading", parts.size(), task -> {
            SceneBuilder part = parts.get(task);
            for (int index = task * ROWS_PER_TASK; index < Math.min(rows.size(), (task + 1) * ROWS_PER_TASK); index++) {
                if (!SceneBytes.read(rows.get(index).scene, part, part.scene(ids.get(index)))) {
                    throw Database.corrupt(
                            store, "the objects of " + Faults.quote(ids.get(index)) + " fail their checksum");
                }
            }
        });
        return SceneBuilder.merge(parts);
    }
}
