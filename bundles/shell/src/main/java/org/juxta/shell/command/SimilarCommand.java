package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.retrieval.SimilarQuery;
import org.juxta.shell.output.Format;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Find the images or windows of an index that are most like an example",
            "With several examples, each hit counts by the one that it is nearest to. "
                    + "--format geojson, or an --out that ends in .geojson, puts hits on a map."
        },
        footer = {
            "  similar tiles.index harbour.jpg --top 20 --explain",
            "  similar scene.index scene.tif --region 1024,512,128,128 --out hits.geojson"
        })
final class SimilarCommand implements ShellCommand {
    private static final int REASONS = 3;

    @Parameters(index = "0", paramLabel = "INDEX", description = "What 'index' has made")
    private Path index;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "IMAGE", description = "Examples, or folders of them")
    private List<String> examples;

    @Option(names = "--top", paramLabel = "K", description = "How many hits to show, or all (default: 10)")
    private String top = "10";

    @Option(names = "--explain", description = "Say which rules made each match")
    private boolean explain;

    @Option(
            names = "--region",
            paramLabel = "X,Y,WIDTH,HEIGHT",
            description = "Look for this part of the example only, in pixels")
    private @Nullable String region;

    @Mixin
    private DescriptorOption descriptor;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportFile report;

    @Override
    public Object run(Invocation call) throws IOException {
        examples.forEach(ReadingOptions::requireNamed);
        report.check(call);
        Job job = threads.job(call);
        Retrieval retrieval = call.service(Retrieval.class, "retrieval");
        SimilarQuery query = new SimilarQuery(
                examples.stream().map(Path::of).map(call::reading).toList(),
                Optional.ofNullable(region).map(SimilarCommand::window),
                descriptor.choice(call),
                Limit.parse("--top", top),
                explain || report.isGiven() ? REASONS : 0);
        call.reading(index);
        Consumer<ReportFile.Maker> page = report.reserve(call);
        Matches matches = retrieval.similar(index, query, job);
        matches.hits().forEach(hit -> call.reading(hit.tile().file()));
        job.note("the nearest " + Text.grouped(matches.hits().size()) + " of "
                + Text.counted(matches.searched(), "tile"));
        page.accept((reports, origin) -> reports.similar(matches, retrieval, origin, job));
        long count = output.format() == Format.TABLE
                ? output.print(call, HitColumns.table(matches, explain), HitColumns.lines(matches, explain))
                : output.print(call, HitColumns.fields(explain, retrieval, job), matches.hits());
        return output.format() == Format.COUNT ? count : matches.hits();
    }

    private static Window window(String text) {
        if (!text.matches("[0-9]{1,9},[0-9]{1,9}(,[1-9][0-9]{0,8}){2}")) {
            throw new InputException(
                    "--region must be X,Y,WIDTH,HEIGHT in whole pixels, as in 512,0,64,64, not '" + text + "'");
        }
        int[] numbers =
                Stream.of(text.split(",", -1)).mapToInt(Integer::parseInt).toArray();
        return new Window(numbers[0], numbers[1], numbers[2], numbers[3]);
    }
}
