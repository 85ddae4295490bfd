package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.image.Imaging;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Draw pictures with planted arrangements, and find these from the pixels",
            "In the shell, the collection stays under the name demo."
        },
        footer = {"  demo", "  demo --out tour"})
final class DemoCommand implements ShellCommand {
    private static final String NAME = "demo";
    private static final String PICTURES = "demo-pictures";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Keep demo-pictures, demo-boxes.csv and demo-rules.csv there")
    private @Nullable Path folder;

    @Override
    public @Nullable Object run(Invocation call) throws IOException {
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw InputException.in(folder, "this is a file; name a folder");
        }
        call.service(Imaging.class, "imaging");
        if (folder == null) {
            loadFromScratch(call);
        } else {
            load(call, Files.createDirectories(folder.resolve(PICTURES)));
        }
        call.tell("Planted in " + DemoPictures.COUNT + " drawn pictures: " + DemoPictures.PLANTED + ".");
        Object rules = call.run("mine", NAME);
        if (folder != null) {
            call.runQuietly("scenes", NAME, "--out", folder.resolve("demo-boxes.csv"));
            call.runQuietly("mine", NAME, "--out", folder.resolve("demo-rules.csv"));
            call.job().note("wrote " + PICTURES + ", demo-boxes.csv and demo-rules.csv in " + folder);
        }
        return rules;
    }

    private static void loadFromScratch(Invocation call) throws IOException {
        Path scratch = Files.createTempDirectory("juxta-demo");
        try {
            load(call, scratch);
        } finally {
            for (Path file : files(scratch)) {
                Files.deleteIfExists(file);
            }
            Files.delete(scratch);
        }
    }

    private static void load(Invocation call, Path pictures) throws IOException {
        List<Path> files = files(pictures);
        for (int at = 0; at < files.size(); at++) {
            int number = at;
            call.write(files.get(at), out -> DemoPictures.write(number, out));
        }
        call.runQuietly("load", pictures, "--as", NAME);
    }

    private static List<Path> files(Path pictures) {
        return IntStream.rangeClosed(1, DemoPictures.COUNT)
                .mapToObj(number -> pictures.resolve(String.format(Locale.ROOT, "park-%02d.jpg", number)))
                .toList();
    }
}
