package org.juxta.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.image.ImageSet;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedExtractor;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.store.Stores;
import org.juxta.toolkit.files.Fingerprints;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link Stores} service. SQLite is not loaded until a store is opened. */
@Component
public final class SqliteStores implements Stores {
    private final Juxta juxta;

    @Activate
    public SqliteStores(@Reference Juxta juxta) {
        this.juxta = juxta;
    }

    @Override
    public Addition add(Path store, Path input, Request request, Job job) {
        boolean exists = Files.exists(store);
        Settings recorded = exists ? Database.read(store, Settings::of).orElse(Settings.NONE) : Settings.NONE;
        if (exists && Fingerprints.path(store).equals(Fingerprints.path(input))) {
            throw InputException.in(store, "a store cannot be added to itself");
        }
        boolean images = isImages(input, request, recorded, job);
        if (images ? recorded.isAnnotations() : recorded.extractor().isPresent()) {
            throw Settings.mixed(
                    store, "holds " + (images ? "annotations" : "images") + ", and " + input + " does not");
        }
        // The input is looked through before the store is locked: a process loses its locks on any file that it closes.
        if (!images) {
            job.cluster()
                    .ifPresent(cluster -> job.note("--spark spreads images only: the driver read these annotations"));
            SceneCollection scenes = juxta.read(input, new Choice(request.reader(), request.arguments()), job);
            return Database.write(
                    store, database -> new AnnotationIntake(database, input, request.replace(), job).add(scenes));
        }
        Optional<String> name = request.extractor().or(recorded::extractor);
        Arguments arguments =
                name.equals(recorded.extractor()) ? recorded.arguments(request.arguments()) : request.arguments();
        LeasedExtractor extractor = juxta.extractor(new Choice(name, arguments), job);
        Settings settings = Settings.ofImages(infoOf(extractor), arguments);
        ImageSet set = extractor.images(input);
        job.note("objects found by the extractor " + extractor.name());
        return Database.write(
                store, database -> new ImageIntake(database, extractor, arguments, set, settings, job).add(input));
    }

    @Override
    public Optional<Path> imageFolder(Path store) throws IOException {
        if (!new StoreReader().recognises(store)) {
            return Optional.empty();
        }
        return Database.read(
                        store,
                        database -> database.list(
                                "SELECT DISTINCT folder FROM files WHERE folder <> ''",
                                row -> Path.of(row.getString(1))))
                .filter(folders -> folders.size() == 1)
                .map(folders -> folders.get(0));
    }

    /** For a store of images, a folder stands for its images even where annotations lie beside them. */
    private boolean isImages(Path input, Request request, Settings recorded, Job job) {
        return request.reader().isEmpty()
                && (request.extractor().isPresent()
                        || (recorded.extractor().isPresent() && Files.isDirectory(input))
                        || juxta.isImages(input, job));
    }

    private ExtensionInfo infoOf(LeasedExtractor extractor) {
        return juxta.extensions().stream()
                .filter(info -> info.kind().equals(ExtensionInfo.EXTRACTOR)
                        && info.name().equals(extractor.name())
                        && info.state() == ExtensionInfo.State.ACTIVE)
                .findFirst()
                .orElseThrow(
                        () -> new JuxtaException("the extractor '" + extractor.name() + "' was stopped or removed"));
    }
}
