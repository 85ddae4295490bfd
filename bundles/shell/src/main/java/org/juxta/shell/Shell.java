package org.juxta.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.service.command.CommandProcessor;
import org.juxta.shell.command.Ending;
import org.juxta.shell.command.Host;
import org.juxta.shell.command.Statements;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The service that the launcher hands the command line to. It returns the exit status. */
@Component(service = ToIntFunction.class, property = "juxta.main=true", immediate = true)
public final class Shell implements ToIntFunction<String[]> {
    private static final Pattern COMMAND_NAME = Pattern.compile("[a-z][\\w:-]*");

    private final CommandProcessor processor;
    private final StandardOutput out = new StandardOutput();
    private final Host host;
    private final GogoFunctions functions;

    @Activate
    public Shell(BundleContext context, @Reference CommandProcessor processor) {
        this.processor = processor;
        this.host = new Host(context, out, out::readerHasLeft);
        this.functions = new GogoFunctions(host);
        functions.register(processor);
    }

    @Override
    public int applyAsInt(String[] arguments) {
        // Without a command, standard input holds the statements.
        InputStream standardInput = new FileInputStream(FileDescriptor.in);
        Interpreter interpreter = new Interpreter(
                processor, functions, arguments.length > 0 ? standardInput : InputStream.nullInputStream(), out);
        try {
            if (arguments.length > 0) {
                interpreter.stopOnExit();
                return runCommand(interpreter, List.of(arguments));
            }
            if (host.isTerminal(0) && host.isTerminal(1)) {
                return new Prompt(interpreter, host).run();
            }
            interpreter.stopOnExit();
            return runLines(interpreter, standardInput);
        } catch (IOException | RuntimeException e) {
            return interpreter.report(Ending.of(e)).status();
        }
    }

    private int runCommand(Interpreter interpreter, List<String> words) throws IOException {
        String name = words.get(0);
        if (name.equals("--version")) {
            out.write(("Juxta " + host.version() + "\n").getBytes(UTF_8));
            return Ending.SUCCESS;
        }
        String command = name.equals("--help") || name.equals("-h") ? "help" : name;
        if (!COMMAND_NAME.matcher(command).matches()) {
            throw new CommandNotFoundException(command);
        }
        // As values, the arguments escape Gogo's parser.
        interpreter.session().put("args", words.subList(1, words.size()));
        return interpreter.execute(command + " $args").map(Ending::status).orElse(Ending.SUCCESS);
    }

    /** Like the prompt, this goes on after a failure. The status is the first failure's. */
    private int runLines(Interpreter interpreter, InputStream in) throws IOException {
        Statements statements = new Statements(new BufferedReader(new InputStreamReader(in, UTF_8)));
        int status = Ending.SUCCESS;
        for (String statement = statements.next(); statement != null; statement = statements.next()) {
            Optional<Ending> ending = interpreter.execute(statement);
            if (status == Ending.SUCCESS) {
                status = ending.map(Ending::status).orElse(Ending.SUCCESS);
            }
            if (out.readerHasLeft() || ending.filter(Ending::endsShell).isPresent()) {
                break;
            }
        }
        return status;
    }
}
