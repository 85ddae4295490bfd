package org.juxta.store;

import java.nio.file.Path;
import java.util.List;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.store.Stores;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Fingerprints;
import org.juxta.toolkit.scenes.SceneBytes;

/** Adds annotations in one transaction. An image is known by the id that its annotations give it. */
record AnnotationIntake(Database database, Path input, boolean replace, Job job) {
    private record Held(long row, long file, long place, boolean same) {}

    Stores.Addition add(SceneCollection scenes) {
        Settings settings = Settings.ofAnnotations(scenes);
        settings.requireSameAs(Settings.of(database), database.file());
        settings.saveTo(database);
        String path = Fingerprints.path(input);
        database.change("INSERT OR IGNORE INTO files VALUES (NULL, ?, '', '', '', '')", path);
        long file = database.number("SELECT number FROM files WHERE path = ?", path);
        Ledger ledger = new Ledger(job);
        for (Scene scene : scenes.scenes()) {
            job.check();
            add(scene, file, ledger);
            job.progress("adding", scene.index() + 1L, scenes.sceneCount());
        }
        return ledger.close(database, database.number("SELECT count(*) FROM images WHERE file = ?", file));
    }

    private void add(Scene scene, long file, Ledger ledger) {
        byte[] bytes = SceneBytes.of(scene, scene.descriptors());
        List<Held> found = database.list(
                "SELECT rowid, file, place, scene = ? FROM images WHERE name = ?",
                row -> new Held(row.getLong(1), row.getLong(2), row.getLong(3), row.getBoolean(4)),
                bytes,
                scene.id());
        if (found.isEmpty()) {
            database.change("INSERT INTO images VALUES (?, ?, '', ?, ?)", file, scene.id(), scene.index(), bytes);
            ledger.added();
            return;
        }
        Held held = found.get(0);
        if (held.same) {
            ledger.unchanged();
        } else if (held.file == file || replace) {
            ledger.replaced(scene.id());
        } else {
            String source = database.list("SELECT path FROM files WHERE number = ?", row -> row.getString(1), held.file)
                    .get(0);
            throw InputException.in(
                    input,
                    "the store has other annotations for " + Faults.quote(scene.id()) + ", from " + source
                            + "; nothing was added. Give --replace if these supersede them, or rename the images if they are different ones");
        }
        if (!held.same || (held.file == file && held.place != scene.index())) {
            database.change(
                    "UPDATE images SET file = ?, place = ?, scene = ? WHERE rowid = ?",
                    file,
                    scene.index(),
                    bytes,
                    held.row);
        }
    }
}
