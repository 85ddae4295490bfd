package org.juxta.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Imaging;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;

/** Finds the reader for one input, and runs it. Images that no reader claims go to the default extractor. */
record Reading(Catalogue catalogue, Optional<Imaging> imaging, Path input, Job job) {
    private interface Question<T> {
        T askOf(SceneReader reader) throws IOException;
    }

    static void requireExists(Path input) {
        if (!Files.exists(input)) {
            throw InputException.in(input, "no such file or folder");
        }
    }

    static InputException unreadable(Path input, Exception failure, Job job) {
        // An interrupt closes the channel that is being read.
        job.check();
        return InputException.in(input, "cannot be read: " + Failures.cause(failure));
    }

    SceneCollection read(Choice choice) {
        requireExists(input);
        return choice.name()
                .map(name -> catalogue.find(Kind.READER, name))
                .or(this::claimant)
                .map(reader -> readWith(reader, choice.arguments()))
                .orElseGet(() -> readUnclaimed(choice));
    }

    Optional<String> readerName() {
        requireExists(input);
        return claimant().map(Registration::name);
    }

    boolean isImages() {
        requireExists(input);
        return claimant().isEmpty() && isUnclaimedImages();
    }

    private SceneCollection readWith(Registration<SceneReader> reader, Arguments given) {
        boolean handsOn = reader.call(job, reader.extension()::handsArgumentsOn);
        if (!handsOn) {
            catalogue.requireTaken(given, Kind.READER, reader.name(), List.of(reader));
        }
        Arguments own = reader.lease(given, job);
        try {
            SceneCollection scenes = reader.extension().read(input, handsOn ? given : own, job);
            job.check();
            if (scenes.sceneCount() == 0) {
                throw InputException.in(input, "there are no images in it");
            }
            return scenes;
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(input, e, job);
        } catch (Throwable thrown) {
            throw reader.blame(thrown, job);
        }
    }

    private Optional<Registration<SceneReader>> claimant() {
        List<Registration<SceneReader>> claimants = readers().stream()
                .filter(reader -> ask(reader, extension -> extension.recognises(input), false))
                .toList();
        if (claimants.size() > 1) {
            throw InputException.in(input, "it could be in several formats" + chooseFrom(claimants));
        }
        return claimants.stream().findFirst();
    }

    private SceneCollection readUnclaimed(Choice choice) {
        if (isUnclaimedImages()) {
            return new ExtractorLease(catalogue, imaging, choice, job).read(input);
        }
        throw InputException.in(
                input,
                "its format is not recognised" + (imaging.isEmpty() ? " (images need the feature 'imaging')" : "")
                        + chooseFrom(readers()));
    }

    private boolean isUnclaimedImages() {
        // Pictures beside annotations that cannot be read are not plain images: the user is told first.
        for (Registration<SceneReader> reader : readers()) {
            Optional<String> explanation = ask(reader, extension -> extension.explain(input), Optional.empty());
            if (explanation.isPresent()) {
                throw InputException.in(input, explanation.get());
            }
        }
        try {
            return imaging.isPresent() && imaging.get().recognises(input);
        } catch (IOException e) {
            throw unreadable(input, e, job);
        }
    }

    private Collection<Registration<SceneReader>> readers() {
        return catalogue.active(Kind.READER).values();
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
                throw e instanceof IOException io ? unreadable(input, io, job) : reader.blame(e, job);
            }
            // One faulty plug-in must not keep every other format from being read.
            job.note(reader + " failed to look at the input: " + Failures.describe(e));
            return ifFaulty;
        }
    }
}
