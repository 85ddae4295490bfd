package org.juxta.shell.command;

import java.io.IOException;
import java.util.List;
import org.juxta.shell.output.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Show the kept results",
        footer = {"  list", "  each (list) { drop $it }"})
final class ListCommand implements ShellCommand {
    @Mixin
    private OutputOptions output;

    @Override
    public List<String> run(Invocation call) throws IOException {
        Names names = call.names();
        List<String> all = names.all();
        Columns<String> columns = new Columns<String>()
                .everywhere("name", name -> name)
                .everywhere("kind", name -> names.get(name).kind())
                .everywhere("contents", name -> names.get(name).contents());
        output.print(call, columns, all);
        if (all.isEmpty()) {
            call.job().note("nothing is kept; try: load INPUT --as NAME");
        }
        return all;
    }
}
