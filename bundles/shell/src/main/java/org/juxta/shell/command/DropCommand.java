package org.juxta.shell.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Forget kept results and free their memory", footer = "  drop coco")
final class DropCommand implements ShellCommand {
    @Parameters(paramLabel = "NAME", arity = "1..*", description = "A name that 'list' shows")
    private List<String> names;

    @Override
    public @Nullable Object run(Invocation call) {
        List<String> known = call.names().all();
        for (String name : names) {
            if (!known.contains(name)) {
                throw InputException.unknown("name", name, known);
            }
        }
        names.forEach(call.names()::drop);
        return null;
    }
}
