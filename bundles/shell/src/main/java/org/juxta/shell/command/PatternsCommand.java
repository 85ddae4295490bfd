package org.juxta.shell.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternSearch;
import org.juxta.api.pattern.PatternSet;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import org.juxta.shell.output.PatternLayout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = {
            "List the arrangements or bags that are frequent in a collection",
            "The table comes commonest first; csv and jsonl stream in the miner's order. --format 9dlt prints 9DLT"
                    + " strings. With --as, patterns are printed only if --format or --out asks for them."
        },
        footer = {
            "  patterns boxes.csv --top 20 --exclude apart",
            "  patterns boxes.csv --model 9dlt --min-support 5 --max-size 4 --out patterns.jsonl",
            "  patterns cells.csv --radius 20 --count participation --min-support 0.3",
            "  patterns baskets.dat --min-support 0.02 --closed --format count"
        })
final class PatternsCommand implements ShellCommand {
    @Mixin
    private InputOptions input;

    @Mixin
    private PatternOptions wanted;

    @Mixin
    private MetaRuleOptions metaRules;

    @Mixin
    private ModelOption model;

    @Mixin
    private MinerOption miner;

    @Mixin
    private MatrixOption matrix;

    @Mixin
    private SparkOption spark;

    @Mixin
    private KeepOption name;

    @Mixin
    private OutputOptions output;

    /** Returns the patterns where they are held, and else their number. */
    @Override
    public Object run(Invocation call) throws IOException {
        PatternSearch search = call.service(PatternSearch.class, "patterns");
        PatternQuery asked = wanted.query().withMetaRules(metaRules.metaRules());
        if (!spark.isGiven()) {
            return run(call, search, input.read(call), asked);
        }
        spark.refuse(name.isGiven(), "--as");
        spark.refuse(matrix.isGiven(), "--matrix");
        search.requireSpreadable(asked.withMiner(miner.choice(call)));
        SpreadScenes spread = input.spread(call, spark, asked.descriptors());
        return run(call, search.over(spread), spread.synopsis().empty(), asked);
    }

    private Object run(Invocation call, PatternSearch search, SceneCollection scenes, PatternQuery asked)
            throws IOException {
        PatternQuery query = asked.withModel(model.levels(call)).withMiner(miner.choice(call));
        if (name.isGiven() && !output.isGiven()) {
            return name.keep(call, list(call, search, scenes, query));
        }
        Format format = output.format();
        PatternLayout layout =
                new PatternLayout(!query.descriptors().isEmpty(), query.levels().size() > 1);
        boolean held = name.isGiven() || matrix.isGiven();
        if (!held && format == Format.COUNT) {
            return output.count(
                    call, () -> search.count(scenes, query, call.job()).patterns());
        }
        if (!held && (format == Format.CSV || format == Format.JSONL)) {
            long[] written = {0};
            output.bytes(call, out -> {
                layout.writeHeader(format, out);
                written[0] = search.write(scenes, query, () -> layout.encoder(format), out, call.job())
                        .patterns();
            });
            return written[0];
        }
        Columns<Pattern> columns =
                format == Format.NINE_DLT ? NineDltStrings.ofPatterns(call, scenes, query) : layout.columns();
        AtomicReference<PatternSet> found = new AtomicReference<>();
        output.stream(call, columns, rows -> {
            PatternSet set = list(call, search, scenes, query);
            found.set(set);
            set.patterns().forEach(rows);
        });
        return name.keep(call, Objects.requireNonNull(found.get()));
    }

    private PatternSet list(Invocation call, PatternSearch search, SceneCollection scenes, PatternQuery query) {
        PatternSet found = search.list(scenes, query, call.job());
        try {
            matrix.write(call, found, model.choice(call), query.radius());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }
}
