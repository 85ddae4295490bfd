package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.pattern.PatternSet;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.Query;
import org.juxta.api.query.QuerySearch;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Option;

/** The option that writes which images have which patterns. */
final class MatrixOption {
    /** As many as a spreadsheet shows, less room for the descriptors. */
    private static final int MOST_PATTERNS = 16_000;

    @Option(
            names = "--matrix",
            converter = Writable.class,
            paramLabel = "FILE",
            description = "Write a CSV with a row for each image, and a column of 0 and 1 for each pattern")
    private @Nullable Path file;

    boolean isGiven() {
        return file != null;
    }

    /** Writes the matrix if it was asked for. */
    void write(Invocation call, PatternSet found, Choice model, Optional<Radius> radius) throws IOException {
        if (file == null) {
            return;
        }
        if (found.patterns().size() > MOST_PATTERNS) {
            throw new InputException("a matrix can have " + Text.grouped(MOST_PATTERNS) + " patterns, and these are "
                    + Text.grouped(found.patterns().size()) + "; give --top K");
        }
        SceneCollection scenes = found.scenes();
        Searcher searcher = call.service(QuerySearch.class, "query").open(scenes, model, radius, call.job());
        List<Query> queries = found.patterns().stream()
                .map(pattern -> searcher.parse(pattern.text()))
                .toList();
        Columns<Scene> columns = new Columns<Scene>().field("image", Scene::id);
        for (String key : scenes.descriptorKeys()) {
            columns = columns.field(key, scene -> scene.descriptor(key).orElse(null));
        }
        List<BitSet> images = searcher.images(queries);
        for (int at = 0; at < queries.size(); at++) {
            BitSet having = images.get(at);
            columns = columns.field(queries.get(at).text(), scene -> having.get(scene.index()) ? "1" : "0");
        }
        OutputOptions.csv(file).print(call, columns, scenes.scenes());
    }
}
