package org.juxta.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedExtractor;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** The reader {@code store}. It recognises a store by its header, without loading SQLite. */
@Component
public final class StoreReader implements SceneReader {
    private static final byte[] MAGIC = "SQLite format 3\0".getBytes(US_ASCII);
    private static final int APPLICATION_ID_AT = 68;

    /** Optional, because the engine gathers its readers before it offers this service. */
    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Juxta juxta;

    @Override
    public String name() {
        return "store";
    }

    @Override
    public String description() {
        return "A store that 'add' has made";
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        return applicationOf(input).filter(id -> id == Database.APPLICATION_ID).isPresent();
    }

    @Override
    public Optional<String> explain(Path input) throws IOException {
        return applicationOf(input).map(id -> Database.FOREIGN);
    }

    private static Optional<Integer> applicationOf(Path input) throws IOException {
        if (!Files.isRegularFile(input)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(input)) {
            int length = APPLICATION_ID_AT + Integer.BYTES;
            byte[] header = in.readNBytes(length);
            return header.length == length && Arrays.equals(header, 0, MAGIC.length, MAGIC, 0, MAGIC.length)
                    ? Optional.of(ByteBuffer.wrap(header).getInt(APPLICATION_ID_AT))
                    : Optional.empty();
        }
    }

    @Override
    public boolean handsArgumentsOn() {
        return true;
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) {
        Contents contents = Database.read(input, Contents::of)
                .filter(found -> !found.rows().isEmpty())
                .orElseThrow(() -> InputException.in(input, "there are no images in it"));
        Settings settings = contents.settings();
        if (settings.extractor().isEmpty()) {
            requireOnly(name -> false, arguments, input);
            return contents.annotations(job);
        }
        LeasedExtractor extractor =
                extractorOf(input, new Choice(settings.extractor(), settings.arguments(arguments)), job);
        requireOnly(extractor::isFinishParameter, arguments, input);
        return extractor.finish(contents.images(job));
    }

    private static void requireOnly(Predicate<String> changeable, Arguments arguments, Path store) {
        for (String name : arguments.values().keySet()) {
            if (!changeable.test(name)) {
                throw InputException.in(
                        store, "--" + name + " has no effect on what is in a store already; give it to add");
            }
        }
    }

    private LeasedExtractor extractorOf(Path store, Choice choice, Job job) {
        Juxta engine = juxta;
        if (engine == null) {
            throw new JuxtaException("the engine was stopped");
        }
        try {
            return engine.extractor(choice, job);
        } catch (InputException e) {
            throw InputException.in(store, "cannot run the extractor that made the store: " + e.getMessage());
        }
    }
}
