package org.juxta.shell.command;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.relation.Radius;
import picocli.CommandLine.Option;

/** How close the objects of a pair or an arrangement must be. */
final class RadiusOption {
    @Option(
            names = "--radius",
            paramLabel = "D",
            description = "Only objects whose centres are all at most D apart, in the input's coordinates")
    private @Nullable Double length;

    Optional<Radius> radius() {
        return Optional.ofNullable(length).map(Radius::new);
    }
}
