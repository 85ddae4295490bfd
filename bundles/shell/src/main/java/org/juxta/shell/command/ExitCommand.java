package org.juxta.shell.command;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Leave the shell, or end a script", footer = "  exit 1")
final class ExitCommand implements ShellCommand {
    @Parameters(paramLabel = "STATUS", arity = "0..1", description = "The exit status (default: 0)")
    private int status;

    @Override
    public Object run(Invocation call) {
        throw Ending.exit(status);
    }
}
