package org.juxta.shell.command;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.felix.gogo.runtime.EOFError;
import org.apache.felix.gogo.runtime.Parser;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.jspecify.annotations.Nullable;
import org.juxta.shell.output.Text;

/** Reads Gogo statements one at a time, and executes them. */
public final class Statements {
    /** The session variable for a failure that Gogo would pass over, such as one on the left of a pipe. */
    public static final String UNNOTICED_FAILURE = ".failure";

    /** The session variable for the value of the last command that printed its own result. */
    public static final String ALREADY_SHOWN = ".shown";

    private static final Pattern ASSIGNMENT = Pattern.compile("(^|;)\\s*\\S+\\s+=\\s");

    /** Gogo takes any % for the start of an expression. This finds those that end a number outside quotes. */
    private static final Pattern PERCENTAGE = Pattern.compile("(?<!\\S)#.*|'[^']*'|\\\\.|(?<=\\d)(%)(?![\\w(])");

    private final BufferedReader lines;
    private int linesRead;
    private int firstLine;

    public Statements(BufferedReader lines) {
        this.lines = lines;
    }

    /** The next line, with as many more as its quotes and brackets span; null at the end. */
    public @Nullable String next() throws IOException {
        firstLine = linesRead + 1;
        String statement = null;
        do {
            String line = lines.readLine();
            if (line == null) {
                break;
            }
            linesRead++;
            statement = statement == null ? line.replaceFirst("^\uFEFF", "") : statement + "\n" + line;
        } while (isUnfinished(statement));
        return statement;
    }

    /** The line on which the last statement began. */
    int line() {
        return firstLine;
    }

    /**
     * Executes a statement, and returns the text to show for its value, which is mostly none.
     *
     * @throws Ending if it fails
     */
    public static String execute(CommandSession session, String statement) {
        try {
            Object value = session.execute(withPlainPercentages(statement));
            throwUnnoticedFailure(session);
            Object shown = session.put(ALREADY_SHOWN, null);
            if (value == null
                    || value.equals(shown)
                    || ASSIGNMENT.matcher(statement).find()) {
                return "";
            }
            String text = session.format(value, Converter.INSPECT).toString().stripTrailing();
            return text.lines().map(line -> Text.printable(line) + "\n").collect(Collectors.joining());
        } catch (Exception e) {
            throw Ending.of(e);
        }
    }

    public static void throwUnnoticedFailure(CommandSession session) {
        if (session.put(UNNOTICED_FAILURE, null) instanceof Ending ending) {
            throw ending;
        }
    }

    private static String withPlainPercentages(String statement) {
        return PERCENTAGE
                .matcher(statement)
                .replaceAll(match -> Matcher.quoteReplacement(match.group(1) == null ? match.group() : "\\%"));
    }

    private static boolean isUnfinished(String statement) {
        try {
            new Parser(statement).program();
            return false;
        } catch (SyntaxError e) {
            // Any other mistake is reported when the statement is executed.
            return e instanceof EOFError;
        }
    }
}
