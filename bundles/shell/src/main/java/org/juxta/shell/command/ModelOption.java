package org.juxta.shell.command;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

    /** The model with its arguments. */
    Choice choice(Invocation call) {
        return call.model(Optional.ofNullable(name));
    }
}
