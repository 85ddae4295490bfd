package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.plugin.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "install",
        description = "Copy a jar into the plug-in folder, in place of any other version of it",
        footer = "  plugin install near/target/near.jar")
final class PluginInstallCommand implements ShellCommand {
    @Parameters(paramLabel = "JAR", description = "The plug-in")
    private Path jar;

    @Mixin
    private OutputOptions output;

    @Override
    public List<ExtensionInfo> run(Invocation call) throws IOException {
        Plugins plugins = call.service(Plugins.class, "core");
        List<ExtensionInfo> given = plugins.install(call.reading(jar));
        output.print(call, ExtensionsCommand.COLUMNS, given);
        call.job().note("installed in " + plugins.folder());
        return given;
    }
}
