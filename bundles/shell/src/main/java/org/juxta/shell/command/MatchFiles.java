package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.query.ImageMatches;
import org.juxta.api.query.Match;
import org.juxta.api.query.MatchSet;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.CocoExcerpt;
import org.juxta.shell.output.CocoFile;
import org.juxta.shell.output.Columns;
import org.juxta.toolkit.files.Folders;
import picocli.CommandLine.Option;

/** The files that {@code find} can write beside its rows. */
final class MatchFiles {
    @Option(
            names = "--matches",
            converter = Writable.class,
            paramLabel = "FILE",
            description = "Write a CSV with a row for each object of each match")
    private @Nullable Path table;

    @Option(
            names = "--coco",
            converter = Writable.class,
            paramLabel = "FILE",
            description = "Write the images and their matched objects as COCO")
    private @Nullable Path coco;

    @Option(names = "--whole-images", description = "With --coco, also write the other objects of those images")
    private boolean whole;

    private record Row(long match, Scene scene, String role, int object) {
        @Nullable
        Object edge(ToDoubleFunction<Box> which) {
            return scene.hasShape(object) ? which.applyAsDouble(scene.bounds(object)) : null;
        }
    }

    private static final Columns<Row> COLUMNS = new Columns<Row>()
            .field("match", Row::match)
            .field("image", row -> row.scene().id())
            .field("role", Row::role)
            .field("id", row -> row.scene().objectId(row.object()))
            .field("label", row -> row.scene().labelName(row.object()))
            .field("xmin", row -> row.edge(Box::minX))
            .field("ymin", row -> row.edge(Box::minY))
            .field("xmax", row -> row.edge(Box::maxX))
            .field("ymax", row -> row.edge(Box::maxY));

    boolean isGiven() {
        return table != null || coco != null;
    }

    /** Refuses what cannot be written, before any work is spent on it. */
    void check(SceneCollection scenes) {
        if (whole && coco == null) {
            throw new InputException("--whole-images needs --coco FILE");
        }
        if (coco != null && !scenes.hasShapes()) {
            throw new InputException("--coco needs shapes, which this input's objects lack; use --matches");
        }
    }

    void write(Invocation call, MatchSet found) throws IOException {
        if (table != null) {
            OutputOptions.csv(table).stream(call, COLUMNS, rows -> rows(found, rows));
        }
        if (coco != null) {
            List<Match> images = found.images().stream()
                    .map(image -> objects(found.scenes(), image))
                    .toList();
            Optional<CocoExcerpt> excerpt = Optional.empty();
            for (Path input : call.inputs()) {
                if (excerpt.isEmpty()
                        && Files.isRegularFile(input)
                        && Folders.ending("json").test(input)) {
                    excerpt = CocoExcerpt.of(input, found.scenes(), images, whole);
                }
            }
            call.write(
                    coco,
                    excerpt.isPresent() ? excerpt.get()::write : out -> CocoFile.write(found.scenes(), images, out));
            call.job().note("written to " + coco);
        }
    }

    private static void rows(MatchSet found, Consumer<Row> rows) {
        long number = 0;
        for (ImageMatches image : found.images()) {
            Scene scene = found.scenes().scene(image.scene());
            for (List<Integer> match : image.matches()) {
                number++;
                for (int role = 0; role < match.size(); role++) {
                    rows.accept(new Row(
                            number, scene, found.query().objects().get(role).name(), match.get(role)));
                }
            }
        }
    }

    private Match objects(SceneCollection scenes, ImageMatches image) {
        return new Match(
                image.scene(),
                whole
                        ? IntStream.range(0, scenes.scene(image.scene()).size())
                                .boxed()
                                .toList()
                        : image.matches().stream()
                                .flatMap(List::stream)
                                .distinct()
                                .toList());
    }
}
