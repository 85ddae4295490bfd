package org.juxta.shell.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.query.ImageMatches;
import org.juxta.api.query.MatchSet;
import org.juxta.api.query.Query;
import org.juxta.api.query.QuerySearch;
import org.juxta.api.query.Searcher;
import org.juxta.api.report.Reports;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "List the images in which objects lie as a query says",
            "It reads whatever patterns and mine print, given the same model and radius. Each match lists the ids of"
                    + " the query's objects."
        },
        footer = {
            "  find boxes.csv 'tie within person'",
            "  find boxes.csv 'person above bicycle, not helmet within person' --coco riders.json",
            "  find cells.csv 'a:beta, b:beta, alpha' --radius 20 --count matches"
        })
final class FindCommand implements ShellCommand {
    private static final int MATCHES_SHOWN = 4;

    @Mixin
    private InputOptions input;

    @Parameters(index = "1", paramLabel = "QUERY", description = "In single quotes: 'a:car left-of b:car, not person'")
    private String text;

    @Parameters(index = "2..*", hidden = true)
    private List<String> unquoted = List.of();

    @Mixin
    private ModelOption model;

    @Mixin
    private RadiusOption radius;

    @Option(names = "--max-matches", paramLabel = "N", description = "The most matches of one image (default: all)")
    private String most = Limit.ALL;

    @Option(
            names = "--count",
            paramLabel = "WHAT",
            description = "Print only the number of images, units, matches, occurrences or participation, as patterns"
                    + " counts them, or of the objects that keep a rule")
    private Searcher.@Nullable Counted counted;

    @Mixin
    private MatchFiles files;

    @Mixin
    private KeepOption name;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOptions report;

    @Override
    public Object run(Invocation call) throws IOException {
        if (!unquoted.isEmpty()) {
            throw new InputException(
                    "put the whole query in single quotes: '" + text + " " + String.join(" ", unquoted) + "'");
        }
        int mostPerImage = Limit.parse("--max-matches", most);
        boolean held = files.isGiven() || report.isGiven() || name.isGiven();
        if (counted != null && held) {
            throw new InputException("--count gives a number, so there are no matches to write or keep");
        }
        report.check(call);
        SceneCollection scenes = input.read(call);
        Consumer<MatchSet> page = report.prepare(call, scenes, Reports::matches);
        files.check(scenes);
        Searcher searcher =
                call.service(QuerySearch.class, "query").open(scenes, model.choice(call), radius.radius(), call.job());
        Query query = searcher.parse(text);
        if (counted != null || (output.format() == Format.COUNT && !held)) {
            Searcher.Counted what = counted != null ? counted : Searcher.Counted.IMAGES;
            return output.count(call, () -> searcher.count(query, what));
        }
        List<MatchSet> answer = new ArrayList<>();
        long count = output.stream(call, columns(scenes, query), rows -> {
            MatchSet found = searcher.find(query, mostPerImage);
            answer.add(found);
            summarise(found, call.job());
            writeFiles(call, found);
            page.accept(found);
            found.images().forEach(rows);
        });
        MatchSet found = name.keep(call, answer.get(0));
        return output.format() == Format.COUNT ? count : found;
    }

    /** They come before the rows, whose reader may stop listening. */
    private void writeFiles(Invocation call, MatchSet found) {
        try {
            files.write(call, found);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Columns<ImageMatches> columns(SceneCollection scenes, Query query) {
        Columns<ImageMatches> columns = new Columns<ImageMatches>()
                .everywhere("image", image -> scenes.scene(image.scene()).id());
        if (query.size() > 0) {
            String roles = query.objects().stream()
                    .limit(query.size())
                    .map(Query.Role::name)
                    .collect(Collectors.joining(", ", "ids of (", ")"));
            columns = columns.figure(
                            "matches", image -> Text.grouped(image.matches().size()) + (image.cut() ? "+" : ""))
                    .prose(Text.printable(roles), image -> shown(scenes, image));
        }
        return columns.field("count", image -> image.matches().size())
                .field("matches", image -> ids(scenes, image, Searcher.ALL));
    }

    private static List<List<String>> ids(SceneCollection scenes, ImageMatches image, int most) {
        Scene scene = scenes.scene(image.scene());
        return image.matches().stream()
                .limit(most)
                .map(match -> match.stream().map(scene::objectId).toList())
                .toList();
    }

    private static String shown(SceneCollection scenes, ImageMatches image) {
        return ids(scenes, image, MATCHES_SHOWN).stream()
                        .map(match -> "(" + String.join(", ", match) + ")")
                        .collect(Collectors.joining(" "))
                + (image.cut() || image.matches().size() > MATCHES_SHOWN ? " ..." : "");
    }

    private static void summarise(MatchSet found, Job job) {
        long matches = found.matchCount();
        job.note((found.query().size() == 0
                        ? "it holds"
                        : Text.grouped(matches) + (matches == 1 ? " match" : " matches"))
                + " in " + Text.counted(found.images().size(), "image") + ", under the model " + found.model());
        job.tally(
                "images with more matches than --max-matches",
                found.images().stream().filter(ImageMatches::cut).count());
    }
}
