package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.retrieval.IndexChange;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.retrieval.Workers;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Index images, so that 'similar' can search them",
            "Run it again as images arrive: only new and changed ones are described, with the settings of the first run, "
                    + "and those that have left the folder are dropped. Large GeoTIFFs are cut into windows."
        },
        footer = {
            "  index tiles --out tiles.index",
            "  index scene.tif --out scene.index --bands 4,3,2 --window 128 --stride 64"
        })
final class IndexCommand implements ShellCommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "A folder of images, or one image")
    private String input;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "INDEX",
            description = "The index, a folder that is made if it is missing")
    private String index;

    @Option(
            names = "--window",
            paramLabel = "N",
            description = "Cut images into squares of N pixels; 0 takes them whole "
                    + "(default: 256 for maps of more than 1,024 pixels a side, others whole)")
    private @Nullable Integer window;

    @Option(
            names = "--stride",
            paramLabel = "N",
            description = "Pixels from one window to the next (default: its side)")
    private @Nullable Integer stride;

    @Option(names = "--rebuild", description = "Forget the index's images and settings, and start again")
    private boolean rebuild;

    @Mixin
    private DescriptorOption descriptor;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private SparkOption spark;

    @Override
    public @Nullable Object run(Invocation call) {
        ReadingOptions.requireNamed(input);
        if (index.isEmpty()) {
            throw new InputException("--out is empty; name the index");
        }
        Job job = threads.job(call);
        IndexRequest request = new IndexRequest(descriptor.choice(call), given(window), given(stride), rebuild);
        // An index keeps the paths of its images, for 'similar' to open.
        spark.refuse(input.contains("://"), "for an index, a URL in place of a folder that all machines mount");
        Optional<Workers> workers =
                spark.cluster(call).map(cluster -> SparkOption.clusters(call).describers(cluster));
        IndexChange done =
                call.service(Retrieval.class, "retrieval").index(Path.of(index), Path.of(input), request, workers, job);
        job.note(String.format(
                Locale.ROOT,
                "files: %,d added, %,d replaced, %,d removed, %,d unchanged; the index has %s from %s%s",
                done.added(),
                done.replaced(),
                done.removed(),
                done.unchanged(),
                Text.counted(done.tiles(), "tile"),
                Text.counted(done.files(), "file"),
                SparkOption.where(job)));
        return null;
    }

    private static OptionalInt given(@Nullable Integer number) {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }
}
