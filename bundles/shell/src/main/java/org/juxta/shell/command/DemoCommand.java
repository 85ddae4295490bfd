package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Make a small collection with planted arrangements, and mine it",
            "In the shell, the collection stays under the name demo."
        },
        footer = {"  demo", "  demo --out tour"})
final class DemoCommand implements ShellCommand {
    private static final String NAME = "demo";

    @Option(names = "--out", paramLabel = "DIR", description = "Also write demo-boxes.csv and demo-rules.csv there")
    private @Nullable Path folder;

    @Override
    public @Nullable Object run(Invocation call) throws IOException {
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw InputException.in(folder, "this is a file; name a folder");
        }
        call.names().keep(NAME, DemoScenes.make());
        call.tell("Planted in made-up scenes: " + DemoScenes.PLANTED + ".");
        Object rules = call.run("mine", NAME);
        if (folder != null) {
            Files.createDirectories(folder);
            call.runQuietly("scenes", NAME, "--out", folder.resolve("demo-boxes.csv"));
            call.runQuietly("mine", NAME, "--out", folder.resolve("demo-rules.csv"));
            call.job().note("wrote demo-boxes.csv and demo-rules.csv in " + folder);
        }
        return rules;
    }
}
