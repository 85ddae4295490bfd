package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.juxta.api.Job;
import org.juxta.api.retrieval.Description;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Show the vector of an image",
            "Entries that are 0 are left out. A folder gives one vector for each image."
        },
        footer = {
            "  describe tile.jpg --descriptor rules",
            "  describe tiles --descriptor histogram --levels 16 --format jsonl"
        })
final class DescribeCommand implements ShellCommand {
    private static final Columns<Description> VECTORS = new Columns<Description>()
            .field("image", Description::image)
            .field("vector", description -> {
                Map<Integer, Float> vector = new LinkedHashMap<>();
                description.entries().forEach(entry -> vector.put(entry.index(), entry.value()));
                return vector;
            });
    private static final Columns<Line> ENTRIES = new Columns<Line>()
            .everywhere("image", Line::image)
            .figure("index", line -> line.entry.index())
            .figure("value", line -> String.format(Locale.ROOT, "%.6f", line.entry.value()))
            .prose("stands for", line -> line.entry.rule())
            .field("index", line -> line.entry.index())
            .field("value", line -> line.entry.value())
            .field("rule", line -> line.entry.rule());

    @Parameters(index = "0", paramLabel = "IMAGE", description = "An image, or a folder of them")
    private String input;

    @Mixin
    private DescriptorOption descriptor;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private OutputOptions output;

    private record Line(String image, Description.Entry entry) {}

    @Override
    public Object run(Invocation call) throws IOException {
        ReadingOptions.requireNamed(input);
        Job job = threads.job(call);
        Path images = call.reading(Path.of(input));
        Consumer<Consumer<Description>> descriptions =
                rows -> call.service(Retrieval.class, "retrieval").describe(images, descriptor.choice(call), job, rows);
        if (output.format() == Format.TABLE || output.format() == Format.CSV) {
            return output.stream(
                    call,
                    ENTRIES,
                    lines -> descriptions.accept(one ->
                            one.entries().forEach(entry -> lines.accept(new Line(one.image(), entry)))));
        }
        return output.stream(call, VECTORS, descriptions);
    }
}
