package org.juxta.shell.command;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pipeline.Choice;
import picocli.CommandLine.Option;

/** The choice of a relation model. The parameters of the installed models come with it. */
final class ModelOption {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "A relation model from 'extensions', or a product such as egenhofer+9dlt"
                    + " (default: cover+compass; none for points)")
    private @Nullable String name;

    /** The model with its arguments. Of several concept levels it has the finest, whose parents are the others. */
    Choice choice(Invocation call) {
        Choice model = levels(call);
        return PatternQuery.DEFAULT.withModel(model).levels().stream()
                .max(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .map(finest -> model.with(PatternQuery.LEVEL, finest))
                .orElse(model);
    }

    /** The same, with all the levels that were asked for. */
    Choice levels(Invocation call) {
        return call.model(Optional.ofNullable(name));
    }
}
