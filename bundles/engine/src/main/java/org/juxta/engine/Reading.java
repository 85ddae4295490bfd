package org.juxta.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;

/** Finds the reader for one input, and runs it. */
record Reading(Catalogue catalogue, Path input, Job job) {
    private interface Question<T> {
        T askOf(SceneReader reader) throws IOException;
    }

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
        List<Registration<SceneReader>> claimants = readers.values().stream()
                .filter(reader -> ask(reader, extension -> extension.recognises(input), false))
                .toList();
        if (claimants.size() == 1) {
            return claimants.get(0);
        }
        if (!claimants.isEmpty()) {
            throw InputException.in(input, "it could be in several formats" + chooseFrom(claimants));
        }
        throw InputException.in(
                input,
                readers.values().stream()
                        .flatMap(reader ->
                                ask(reader, extension -> extension.explain(input), Optional.<String>empty()).stream())
                        .findFirst()
                        .orElse("its format is not recognised" + chooseFrom(readers.values())));
    }

    private static String chooseFrom(Collection<Registration<SceneReader>> readers) {
        return readers.stream()
                .map(Registration::name)
                .collect(Collectors.joining(", ", "; name one with --from: ", ""));
    }

    private <T> T ask(Registration<SceneReader> reader, Question<T> question, T ifFaulty) {
        try {
            return question.askOf(reader.extension());
        } catch (IOException | RuntimeException | LinkageError e) {
            if (reader.origin().isBuiltIn()) {
                throw e instanceof IOException io ? unreadable(io) : reader.blame(e, job);
            }
            // One faulty plug-in must not keep every other format from being read.
            job.note(reader + " failed to look at the input: " + Failures.describe(e));
            return ifFaulty;
        }
    }

    private InputException unreadable(Exception failure) {
        // An interrupt closes the channel that is being read.
        job.check();
        return InputException.in(input, "cannot be read: " + Failures.cause(failure));
    }
}
