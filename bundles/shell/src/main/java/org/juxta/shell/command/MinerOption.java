package org.juxta.shell.command;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.Choice;
import picocli.CommandLine.Option;

/** The choice of a miner. The parameters of the installed miners come with it. */
final class MinerOption {
    @Option(names = "--miner", paramLabel = "MINER", description = "A miner from 'extensions' (default: growth)")
    private @Nullable String name;

    /** The miner with its arguments. */
    Choice choice(Invocation call) {
        return new Choice(Optional.ofNullable(name), call.arguments(ExtensionInfo.MINER));
    }
}
