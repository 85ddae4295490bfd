package org.juxta.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;

/** Finds the reader for one input, and runs it. */
record Reading(Catalogue catalogue, Path input, Job job) {
    SceneCollection read(Choice choice) {
        if (!Files.exists(input)) {
            throw InputException.in(input, "no such file or folder");
        }
        Registration<SceneReader> reader =
                choice.name().map(name -> catalogue.find(Kind.READER, name)).orElseGet(this::recognise);
        catalogue.requireTaken(choice.arguments(), Kind.READER, reader.name(), List.of(reader));
        Arguments arguments = reader.lease(choice.arguments(), job);
        try {
            SceneCollection scenes = reader.extension().read(input, arguments, job);
            job.check();
            if (scenes.sceneCount() == 0) {
                throw InputException.in(input, "there are no images in it");
            }
            return scenes;
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(e);
        } catch (Throwable thrown) {
            throw reader.blame(thrown, job);
        }
    }

    private Registration<SceneReader> recognise() {
        Map<String, Registration<SceneReader>> readers = catalogue.active(Kind.READER);
        List<Registration<SceneReader>> claimants =
                readers.values().stream().filter(this::recognises).toList();
        if (claimants.size() == 1) {
            return claimants.get(0);
        }
        String names = (claimants.isEmpty() ? readers.values() : claimants)
                .stream().map(Registration::name).collect(Collectors.joining(", "));
        throw InputException.in(
                input,
                (claimants.isEmpty() ? "its format is not recognised" : "it could be in several formats")
                        + "; name one with --from: " + names);
    }

    private boolean recognises(Registration<SceneReader> reader) {
        try {
            return reader.extension().recognises(input);
        } catch (IOException | RuntimeException | LinkageError e) {
            if (reader.origin().isBuiltIn()) {
                throw e instanceof IOException io ? unreadable(io) : reader.blame(e, job);
            }
            // One faulty plug-in must not keep every other format from being read.
            job.note(reader + " failed to look at the input: " + Failures.describe(e));
            return false;
        }
    }

    private InputException unreadable(Exception failure) {
        // An interrupt closes the channel that is being read.
        job.check();
        return InputException.in(input, "cannot be read: " + Failures.cause(failure));
    }
}
