package org.juxta.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.image.Imaging;
import org.juxta.shell.output.WholeFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Draw pictures with planted arrangements, and find these from the pixels",
            "It writes demo-report.html, to open in a browser. In the shell, the collection stays under the name demo."
        },
        footer = {"  demo", "  demo --out tour"})
final class DemoCommand implements ShellCommand {
    private static final String NAME = "demo";
    private static final String PICTURES = "demo-pictures";
    private static final String REPORT = "demo-report.html";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write the report there, and keep the pictures and other files to try commands on")
    private @Nullable Path folder;

    @Override
    public @Nullable Object run(Invocation call) throws IOException {
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw InputException.in(folder, "this is a file; name a folder");
        }
        call.service(Imaging.class, "imaging");
        Path report = folder == null
                ? Path.of(REPORT)
                : Files.createDirectories(folder).resolve(REPORT);
        WholeFile.check(report);
        if (folder == null) {
            return mineFromScratch(call, report);
        }
        Object rules = mine(call, Files.createDirectories(folder.resolve(PICTURES)), report);
        call.runQuietly("scenes", NAME, "--out", folder.resolve("demo-boxes.csv"));
        call.runQuietly("mine", NAME, "--out", folder.resolve("demo-rules.csv"));
        writeSamples(call, folder);
        call.job().note("wrote the pictures, their rules, and annotations, cells and tiles to try in " + folder);
        return rules;
    }

    /** The files that the manual's tasks are shown on. */
    private static void writeSamples(Invocation call, Path folder) throws IOException {
        call.write(
                folder.resolve("demo-annotations.csv"),
                out -> out.write(DemoPictures.annotations().getBytes(UTF_8)));
        call.write(
                folder.resolve("demo-cells.csv"),
                out -> out.write(DemoCells.table().getBytes(UTF_8)));
        for (DemoTiles kind : DemoTiles.values()) {
            String name = kind.name().toLowerCase(Locale.ROOT);
            Path tiles = Files.createDirectories(folder.resolve("demo-tiles").resolve(name));
            for (int at = 1; at <= DemoTiles.COUNT; at++) {
                int number = at;
                call.write(tiles.resolve(String.format(Locale.ROOT, "%02d.png", at)), out -> kind.write(number, out));
            }
        }
    }

    private static @Nullable Object mineFromScratch(Invocation call, Path report) throws IOException {
        Path scratch = Files.createTempDirectory("juxta-demo");
        Path pictures = Files.createDirectory(scratch.resolve(PICTURES));
        try {
            return mine(call, pictures, report);
        } finally {
            for (Path file : files(pictures)) {
                Files.deleteIfExists(file);
            }
            Files.delete(pictures);
            Files.delete(scratch);
        }
    }

    private static @Nullable Object mine(Invocation call, Path pictures, Path report) throws IOException {
        List<Path> files = files(pictures);
        for (int at = 0; at < files.size(); at++) {
            int number = at;
            call.write(files.get(at), out -> DemoPictures.write(number, out));
        }
        call.runQuietly("load", pictures, "--as", NAME);
        call.tell("Planted in " + DemoPictures.COUNT + " drawn pictures: " + DemoPictures.PLANTED + ".");
        return call.run("mine", NAME, "--report", report);
    }

    private static List<Path> files(Path pictures) {
        return IntStream.range(0, DemoPictures.COUNT)
                .mapToObj(number -> pictures.resolve(DemoPictures.name(number)))
                .toList();
    }
}
