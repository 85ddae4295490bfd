package org.juxta.shell.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that keeps a command's result under a name. */
final class KeepOption {
    private @Nullable String name;

    @Option(names = "--as", paramLabel = "NAME", description = "Keep the result under this name for later commands")
    void name(String name) {
        Names.check(name);
        this.name = name;
    }

    boolean isGiven() {
        return name != null;
    }

    /** Keeps the result if that was asked for, and returns it. */
    <T> T keep(Invocation call, T result) {
        call.job().check();
        call.made(result);
        if (name != null) {
            call.names().keep(name, result);
            call.job().note("kept as " + name);
        }
        return result;
    }
}
