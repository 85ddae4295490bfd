package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.report.Backdrops;
import org.juxta.api.report.Origin;
import org.juxta.api.report.Reports;
import org.juxta.api.scene.SceneCollection;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A report whose examples are scenes, drawn on their images. */
final class ReportOptions {
    /** The method of {@link Reports} for one kind of result. */
    @FunctionalInterface
    interface Maker<T> {
        String make(Reports reports, T result, Backdrops backdrops, Origin origin, Job job);
    }

    @Mixin
    private ReportFile file;

    @Option(
            names = "--images",
            paramLabel = "DIR",
            description = "The images that the report draws on (default: those in or beside INPUT)")
    private @Nullable Path images;

    boolean isGiven() {
        return file.isGiven();
    }

    /** Refuses what is wrong with the options, before anything is read. */
    void check(Invocation call) throws IOException {
        if (images != null && !file.isGiven()) {
            throw new InputException("--images says what --report draws on; give both");
        }
        file.check(call);
    }

    /** Reserves the file and finds the images before the search, and returns what takes the search's result. */
    <T> Consumer<T> prepare(Invocation call, SceneCollection scenes, Maker<T> maker) throws IOException {
        if (!file.isGiven()) {
            return result -> {};
        }
        List<Path> inputs = call.inputs();
        Consumer<ReportFile.Maker> writer = file.reserve(call);
        Backdrops backdrops = images == null
                ? ReportImages.near(inputs, scenes, call)
                : ReportImages.in(call.reading(images), scenes, call);
        return result -> writer.accept((reports, origin) -> maker.make(reports, result, backdrops, origin, call.job()));
    }
}
