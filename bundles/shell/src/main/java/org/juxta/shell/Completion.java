package org.juxta.shell;

import java.util.List;
import java.util.Set;
import org.jline.builtins.Completers;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.juxta.shell.command.Commands;
import org.juxta.shell.command.ExtensionOptions;
import org.juxta.shell.command.Host;
import org.juxta.shell.command.Names;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Completes commands, their options, the values of those, kept results and files. */
final class Completion implements Completer {
    private final Interpreter interpreter;
    private final Host host;

    Completion(Interpreter interpreter, Host host) {
        this.interpreter = interpreter;
        this.host = host;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<String> words = line.wordIndex() == 0 ? commands() : knownWords(line);
        if (words.isEmpty()) {
            words = new Names(interpreter.session()).all();
            new Completers.FileNameCompleter().complete(reader, line, candidates);
        }
        words.forEach(word -> candidates.add(new Candidate(word)));
    }

    private List<String> commands() {
        Set<?> scoped = (Set<?>) interpreter.session().get(".commands");
        return scoped.stream()
                .map(name -> name.toString().replaceFirst(".*:", ""))
                .distinct()
                .toList();
    }

    /** The words that can stand at the cursor; none where a name or a file can. */
    private List<String> knownWords(ParsedLine line) {
        String command = line.words().get(0);
        if (command.equals("help")) {
            return Commands.names();
        }
        if (!Commands.names().contains(command)) {
            return List.of();
        }
        ExtensionOptions extensions = new ExtensionOptions(host::extensions);
        CommandSpec spec = Commands.parser(command, extensions).getCommandSpec();
        if (line.word().startsWith("-")) {
            return spec.options().stream().map(OptionSpec::longestName).toList();
        }
        String previous = line.words().get(line.wordIndex() - 1);
        OptionSpec option = spec.optionsMap().get(previous);
        if (option != null && option.type().isEnum()) {
            return Commands.choices(option);
        }
        return extensions.namesFor(previous);
    }
}
