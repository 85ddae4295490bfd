package org.juxta.shell.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.plugin.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Delete a jar from the plug-in folder; a built-in that it replaced comes back",
        footer = "  plugin remove near")
final class PluginRemoveCommand implements ShellCommand {
    @Parameters(paramLabel = "NAME", description = "One of the plug-in's extensions, or its file name")
    private String name;

    @Override
    public @Nullable Object run(Invocation call) {
        List<ExtensionInfo> removed = call.service(Plugins.class, "core").remove(name);
        removed.forEach(extension ->
                call.job().note("removed " + extension.kind() + " " + extension.name() + " " + extension.version()));
        return null;
    }
}
