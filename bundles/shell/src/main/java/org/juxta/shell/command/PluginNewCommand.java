package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.juxta.api.plugin.Authoring;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Write a small working Maven project for an extension, with a test",
        footer = "  plugin new relation near --out near")
final class PluginNewCommand implements ShellCommand {
    @Parameters(index = "0", paramLabel = "KIND", description = "relation, miner, reader, extractor or descriptor")
    private String kind;

    @Parameters(index = "1", paramLabel = "NAME", description = "What users will call it, such as 9d-spa")
    private String name;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The project's folder (default: NAME); no file is overwritten")
    private @Nullable Path out;

    @Override
    public @Nullable Object run(Invocation call) throws IOException {
        Path folder = out == null ? Path.of(name) : out;
        Path source = call.service(Authoring.class, "authoring").create(kind, name, folder);
        call.job().note("wrote a project in " + folder + "; the extension is " + source);
        call.job()
                .note("'mvn package' there builds " + folder.resolve("target/" + name + ".jar")
                        + " for 'plugin install'");
        return null;
    }
}
