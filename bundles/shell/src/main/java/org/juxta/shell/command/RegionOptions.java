package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.scenes.RegionJoin;
import picocli.CommandLine.Option;

/** A second input that outlines parts of the images. */
final class RegionOptions {
    private static final String READER = "geojson";

    @Option(
            names = "--regions",
            paramLabel = "PATH",
            description =
                    "GeoJSON with regions of the images, as from QuPath: a file, or a folder with one for each image")
    private @Nullable Path regions;

    @Option(
            names = "--region-scale",
            paramLabel = "FACTOR",
            description = "Multiplies the regions' coordinates: the pixel size, if INPUT is in microns (default: 1)")
    private @Nullable Double scale;

    boolean isGiven() {
        return regions != null || scale != null;
    }

    SceneCollection addTo(SceneCollection scenes, Invocation call) {
        if (regions == null) {
            if (scale != null) {
                throw new InputException("--region-scale needs --regions");
            }
            return scenes;
        }
        Job job = call.job();
        // The regions must be turned as the input was, and only GeoJSON is ever turned.
        boolean alike = job.usages().stream().anyMatch(usage -> usage.name().equals(READER));
        Choice reader = alike
                ? new Choice(Optional.of(READER), call.inputArguments())
                : Choice.of(READER).with("y-axis", "down");
        return RegionJoin.join(
                scenes, call.juxta().read(call.reading(regions), reader, job), scale == null ? 1 : scale, job);
    }
}
