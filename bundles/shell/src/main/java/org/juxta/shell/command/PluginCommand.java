package org.juxta.shell.command;

import org.juxta.api.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Write, check, install and remove plug-ins",
            "Plug-ins are the jars in the folder that JUXTA_PLUGINS names, by default ~/.local/share/juxta/plugins."
                    + " A running shell follows that folder."
        },
        subcommands = {
            PluginNewCommand.class,
            PluginCheckCommand.class,
            PluginInstallCommand.class,
            PluginRemoveCommand.class
        },
        footer = {
            "  plugin new relation near --out near",
            "  plugin check near/target/near.jar",
            "  plugin install near/target/near.jar",
            "  plugin remove near"
        })
final class PluginCommand implements ShellCommand {
    @Spec
    private CommandSpec spec;

    @Override
    public Object run(Invocation call) {
        throw new InputException(
                "plugin needs one of: " + String.join(", ", spec.subcommands().keySet()));
    }
}
