package org.juxta.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Rendering;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.LeasedExtractor;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.store.Stores;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.scenes.SceneBytes;
import org.juxta.toolkit.scenes.SpreadExtraction;

/** Adds images, one transaction for each batch. Between batches it keeps nothing but counts. */
final class ImageIntake {
    private static final int LEAST_BATCH = 64;
    private static final int BATCH_PER_THREAD = 8;
    private static final int BATCH_PER_SLOT = 512;

    private final Database database;
    private final LeasedExtractor extractor;
    private final Choice choice;
    private final ImageSet set;
    private final Settings settings;
    private final Job job;
    private final Ledger ledger;
    private @Nullable Rendering rendering;
    private long done;

    /** A row of the table {@code files}. */
    private record Version(String path, String stamp, String digest) {}

    /** A file as it is now, and as the store knows it. */
    private record Arrival(ImageFile file, Version now, Optional<Version> known) {
        boolean changed() {
            return known.isPresent() && !known.get().digest.equals(now.digest);
        }
    }

    ImageIntake(
            Database database,
            LeasedExtractor extractor,
            Arguments arguments,
            ImageSet set,
            Settings settings,
            Job job) {
        this.database = database;
        this.extractor = extractor;
        this.choice = new Choice(Optional.of(extractor.name()), arguments);
        this.set = set;
        this.settings = settings;
        this.job = job;
        this.ledger = new Ledger(job);
    }

    Stores.Addition add(Path input) {
        settings.requireSameAs(Settings.of(database), database.file());
        int batch =
                job.cluster().map(cluster -> BATCH_PER_SLOT * cluster.slots()).orElse(BATCH_PER_THREAD * job.threads());
        ImageFile.inBatches(input, set.images(), Math.max(LEAST_BATCH, batch), this::addBatch);
        String folder = ImageFile.folderOf(input);
        return ledger.close(
                database,
                !Files.isDirectory(input)
                        ? 0
                        : database.number(
                                "SELECT count(*) FROM files JOIN images ON file = number WHERE substr(path, 1, length(?1)) = ?1",
                                folder));
    }

    private void addBatch(List<ImageFile> files) {
        List<Arrival> arrivals = examine(files).stream().map(this::followMove).toList();
        List<ImageEntry> wanted = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            for (ImageFile.Slice slice : arrival.file.slices()) {
                if (!arrival.changed() && holds(arrival.file, slice)) {
                    ledger.unchanged();
                } else {
                    wanted.add(slice.entry());
                }
                done++;
            }
        }
        Map<String, Scene> scenes = wanted.isEmpty()
                ? Map.of()
                : extract(wanted).scenes().stream().collect(Collectors.toMap(Scene::id, scene -> scene));
        arrivals.forEach(arrival -> write(arrival, scenes));
        if (!scenes.isEmpty()) {
            settings.with(rendering()).saveTo(database);
        }
        job.check();
        database.save();
        job.progress("adding", done, set.images().size());
    }

    private List<Arrival> examine(List<ImageFile> files) {
        List<Optional<Version>> known = new ArrayList<>();
        List<Inspection> before = new ArrayList<>();
        for (ImageFile file : files) {
            Optional<Version> version = versions("path = ?", file.path()).findFirst();
            known.add(version);
            before.add(new Inspection(
                    file.file(),
                    version.map(Version::stamp).orElse(""),
                    version.map(Version::digest).orElse("")));
        }
        List<Inspection> now = Inspection.renew(before, job);
        return IntStream.range(0, files.size())
                .mapToObj(at -> new Arrival(
                        files.get(at),
                        new Version(
                                files.get(at).path(),
                                now.get(at).stamp(),
                                now.get(at).digest()),
                        known.get(at)))
                .toList();
    }

    private SceneCollection extract(List<ImageEntry> images) {
        return job.cluster()
                .map(cluster -> new SpreadExtraction(choice, rendering()).extract(cluster, set, images))
                .orElseGet(() -> extractor.extract(set, images, rendering()));
    }

    /** A path on another kind of file system cannot be looked at from here. */
    private static boolean isGone(String path, ImageFile like) {
        return path.contains("://") == like.path().contains("://")
                && Files.notExists(like.file().getFileSystem().getPath(path));
    }

    private Stream<Version> versions(String condition, Object... values) {
        return database
                .list(
                        "SELECT path, stamp, digest FROM files WHERE " + condition,
                        row -> new Version(row.getString(1), row.getString(2), row.getString(3)),
                        values)
                .stream();
    }

    /** Without this, a folder that was moved or renamed would be in the store twice. */
    private Arrival followMove(Arrival arrival) {
        if (arrival.known.isPresent()) {
            return arrival;
        }
        ImageFile file = arrival.file;
        Optional<Version> gone = versions("digest = ? AND name = ?", arrival.now.digest, FileNames.name(file.file()))
                .filter(version -> isGone(version.path, file))
                .findFirst();
        gone.ifPresent(version -> {
            database.change(
                    "UPDATE files SET path = ?, folder = ? WHERE path = ?", file.path(), file.folder(), version.path);
            job.tally("files that the store had in another folder, and that have moved", 1);
        });
        return new Arrival(file, arrival.now, gone);
    }

    private boolean holds(ImageFile file, ImageFile.Slice slice) {
        return database.number(
                        "SELECT count(*) FROM files JOIN images ON file = number WHERE path = ? AND images.name = ?",
                        file.path(),
                        file.mark(slice))
                > 0;
    }

    /** The store's stretch serves all later images. Until an image has needed one, it can still be chosen. */
    private Rendering rendering() {
        if (rendering == null) {
            rendering = Settings.of(database)
                    .rendering()
                    .filter(recorded -> !recorded.stretches().isEmpty())
                    .orElseGet(set::rendering);
        }
        return rendering;
    }

    private void write(Arrival arrival, Map<String, Scene> scenes) {
        ImageFile file = arrival.file;
        boolean extracted = file.slices().stream()
                .anyMatch(slice -> scenes.containsKey(slice.entry().id()));
        if (!extracted && (arrival.known.isEmpty() || arrival.changed())) {
            // It was skipped as bad, so what the store has of it stays.
            return;
        }
        database.change(
                "INSERT INTO files VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT (path) DO UPDATE"
                        + " SET folder = min(folder, ?3), stamp = ?4, digest = ?5 WHERE folder > ?3 OR stamp <> ?4",
                file.path(),
                FileNames.name(file.file()),
                file.folder(),
                arrival.now.stamp,
                arrival.now.digest);
        long number = database.number("SELECT number FROM files WHERE path = ?", file.path());
        if (arrival.changed()) {
            database.change("DELETE FROM images WHERE file = ?", number);
        }
        for (ImageFile.Slice slice : file.slices()) {
            Scene scene = scenes.get(slice.entry().id());
            if (scene == null) {
                database.change(
                        "UPDATE images SET volume = ?3, place = ?4 WHERE file = ?1 AND name = ?2 AND (volume, place) <> (?3, ?4)",
                        number,
                        file.mark(slice),
                        file.volume(slice),
                        slice.place());
                continue;
            }
            // Descriptors that come from folders depend on the other images, so they are worked out on reading.
            database.change(
                    "INSERT INTO images VALUES (?, ?, ?, ?, ?)",
                    number,
                    file.mark(slice),
                    file.volume(slice),
                    slice.place(),
                    SceneBytes.of(scene, Map.of()));
            if (arrival.changed()) {
                ledger.replaced(scene.id());
            } else {
                ledger.added();
            }
        }
    }
}
