package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.cluster.Clusters;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.read.DescriptorTables;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Synopsis;
import org.juxta.toolkit.scenes.Relabelling;
import org.juxta.toolkit.scenes.SceneCopies;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** INPUT and the options that say how to read it. */
final class InputOptions {
    /** The descriptor that tells several inputs apart. */
    static final String INPUT_KEY = "input";

    /** Which shapes the objects get. */
    enum Shapes {
        exact,
        box
    }

    @Parameters(index = "0", paramLabel = "INPUT", description = "A file, a folder, or the name of a kept result")
    private String input;

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private LabelOptions labels;

    @Option(names = "--shape", paramLabel = "SHAPE", description = "exact (default), or box for each shape's bounds")
    private Shapes shapes = Shapes.exact;

    @Mixin
    private RegionOptions regions;

    @Option(names = "--descriptors", paramLabel = "FILE", description = "A table of facts about the images or units")
    private @Nullable Path descriptors;

    @Option(names = "--unit", paramLabel = "KEY", description = "The descriptor that names an image's patient or video")
    private @Nullable String unit;

    /** The kept result that INPUT names, if it is of this type. */
    <T> Optional<T> kept(Invocation call, Class<T> type) {
        return call.names()
                .find(input)
                .map(Result::value)
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** INPUT as it was typed. */
    String name() {
        return input;
    }

    /** Reads the input, or takes the scenes of the result that it names. Call it before anything uses the job. */
    SceneCollection read(Invocation call) {
        return prepare(scenesOf(input, call), call);
    }

    /** Reads INPUT and some others into one collection, in which a descriptor tells where each scene is from. */
    SceneCollection readBeside(List<String> others, Invocation call) {
        Map<String, SceneCollection> sets = new LinkedHashMap<>();
        for (String source : Stream.concat(Stream.of(input), others.stream()).toList()) {
            if (sets.put(source, scenesOf(source, call)) != null) {
                throw new InputException("'" + source + "' is given twice");
            }
        }
        return prepare(SceneCopies.sideBySide(INPUT_KEY, sets), call);
    }

    private SceneCollection scenesOf(String source, Invocation call) {
        ReadingOptions.requireNamed(source);
        start(call);
        Choice choice = reading.choice(call);
        Optional<Result> named = call.names().find(source);
        if (named.isPresent() && !choice.equals(Choice.DEFAULT)) {
            throw new InputException("'" + source + "' is already read; give the options for reading it to load");
        }
        named.map(Result::value).ifPresent(call::buildsOn);
        return named.map(Result::scenes).orElseGet(() -> readFile(source, call, choice));
    }

    private SceneCollection prepare(SceneCollection read, Invocation call) {
        Job job = call.job();
        SceneCollection scenes = labels.of(read.labels(), call).apply(read, job);
        LabelOptions.noteLookAlikes(scenes.labels(), job);
        if (shapes == Shapes.box) {
            scenes = scenes.withBoxes();
        }
        scenes = regions.addTo(scenes, call);
        if (descriptors != null) {
            scenes = call.service(DescriptorTables.class, "annotations")
                    .join(
                            scenes,
                            call.reading(descriptors),
                            Optional.ofNullable(unit).or(scenes::unitKey),
                            job);
        }
        if (unit != null) {
            scenes = scenes.withUnit(unit);
        }

        job.note(Result.describe(scenes));
        return scenes;
    }

    /** As {@link #read}, but onto the executors of a cluster, with at least the descriptors of these keys. */
    SpreadScenes spread(Invocation call, SparkOption spark, List<String> keys) {
        ReadingOptions.requireNamed(input);
        Job job = start(call);
        spark.refuse(call.names().find(input).isPresent(), "a kept result");
        spark.refuse(regions.isGiven(), "--regions");
        Choice choice = reading.choice(call);
        Clusters.Source source = new Clusters.Source(
                spark.path(call, input),
                choice,
                reading.extractor().isPresent(),
                shapes == Shapes.box,
                Optional.ofNullable(descriptors).map(call::reading),
                Optional.ofNullable(unit),
                keys);
        SpreadScenes scenes =
                SparkOption.clusters(call).read(spark.cluster(call).orElseThrow(), source, job);
        if (labels.isGiven()) {
            Relabelling edit = labels.of(scenes.synopsis().empty().labels(), call);
            scenes = SparkOption.clusters(call).relabel(scenes, edit.changes());
        }
        Synopsis whole = scenes.synopsis();
        List<String> names = whole.empty().labels();
        LabelOptions.noteLookAlikes(names, job);
        job.note(Result.describe(whole.scenes(), whole.objects(), names.size()));
        return scenes;
    }

    private SceneCollection readFile(String source, Invocation call, Choice choice) {
        Path path = call.reading(Path.of(source));
        return reading.extractor().isPresent()
                ? call.juxta().extractor(choice, call.job()).read(path)
                : call.juxta().read(path, choice, call.job());
    }

    /** The job learns of the descriptors first, so that they are not read as part of a folder that they lie in. */
    private Job start(Invocation call) {
        Job job = reading.job(call);
        Optional.ofNullable(descriptors).ifPresent(job::reads);
        return job;
    }
}
