package org.juxta.shell.command;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.Choice;
import picocli.CommandLine.Option;

/** The choice of an image descriptor. The parameters of the installed descriptors come with it. */
final class DescriptorOption {
    @Option(
            names = "--descriptor",
            paramLabel = "NAME",
            description = "A descriptor from 'extensions' (default: the index's, else neighbour-rules)")
    private @Nullable String name;

    Choice choice(Invocation call) {
        return new Choice(Optional.ofNullable(name), call.arguments(ExtensionInfo.DESCRIPTOR));
    }
}
