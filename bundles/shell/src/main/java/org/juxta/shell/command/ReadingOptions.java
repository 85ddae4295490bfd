package org.juxta.shell.command;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how files become scenes. */
final class ReadingOptions {
    @Option(names = "--from", paramLabel = "READER", description = "The input's format, if it is not recognised")
    private @Nullable String reader;

    @Option(
            names = "--extractor",
            paramLabel = "NAME",
            description = "How to find objects in images (default: locales)")
    private @Nullable String extractor;

    @Mixin
    private ThreadsOption threads;

    /** An empty argument, as from a variable that was not set, would stand for the current folder. */
    static void requireNamed(String path) {
        if (path.isEmpty()) {
            throw new InputException("INPUT is empty; write . for the current folder");
        }
    }

    Optional<String> reader() {
        return Optional.ofNullable(reader);
    }

    Optional<String> extractor() {
        return Optional.ofNullable(extractor);
    }

    Job job(Invocation call) {
        return threads.job(call);
    }

    Choice choice(Invocation call) {
        if (reader != null && extractor != null) {
            throw new InputException("--from reads annotations and --extractor reads pixels; give only one");
        }
        return new Choice(reader().or(this::extractor), call.inputArguments());
    }
}
