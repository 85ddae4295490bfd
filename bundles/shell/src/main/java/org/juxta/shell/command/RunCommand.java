package org.juxta.shell.command;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.felix.service.command.CommandSession;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Run a Gogo script", "It stops at the first failure. Its arguments are $1, $2 … and $args."},
        footer = "  run scripts/every-model.gosh boxes.csv")
final class RunCommand implements ShellCommand {
    private static final String ARGUMENTS = "args";

    @Parameters(index = "0", paramLabel = "FILE", description = "The script")
    private Path file;

    @Parameters(index = "1..*", paramLabel = "ARGUMENT", description = "What the script gets")
    private List<String> words = new ArrayList<>();

    @Override
    public @Nullable Object run(Invocation call) throws IOException {
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "this is a folder, not a script");
        }
        CommandSession session = call.session();
        List<Object> arguments = words.stream().map(call.names()::valueOf).toList();
        Object outerArguments = session.put(ARGUMENTS, arguments);
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            Statements statements = new Statements(lines);
            for (String statement = statements.next(); statement != null; statement = statements.next()) {
                try {
                    call.print(Statements.execute(session, statement));
                } catch (Ending ending) {
                    throw ending.at(file + ", line " + statements.line());
                }
            }
        } catch (CharacterCodingException e) {
            throw InputException.in(file, "a script must be text in UTF-8");
        } finally {
            session.put(ARGUMENTS, outerArguments);
        }
        return null;
    }
}
