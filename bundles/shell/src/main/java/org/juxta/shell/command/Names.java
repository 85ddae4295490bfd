package org.juxta.shell.command;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.felix.service.command.CommandSession;
import org.juxta.api.InputException;

/** The named results of a session. A name is a Gogo variable, so {@code coco} and {@code $coco} are the same. */
public final class Names {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_-]*");
    private static final Set<String> GOGO_VARIABLES =
            Set.of("args", "argv", "it", "echo", "default", "SCOPE", "pipe-exception", "null", "true", "false");

    private final CommandSession session;

    /** The results that came as values, under the words that stand for them on the command line. */
    private final Map<String, Result> passed = new HashMap<>();

    public Names(CommandSession session) {
        this.session = session;
    }

    /** All variables of a session, whatever they hold. */
    public static Map<String, Object> variables(CommandSession session) {
        Map<String, Object> variables = new TreeMap<>();
        for (Object name : (Set<?>) session.get(".variables")) {
            variables.put(name.toString(), session.get(name.toString()));
        }
        return variables;
    }

    /** The names of all results, sorted. */
    public List<String> all() {
        return variables(session).keySet().stream()
                .filter(name -> find(name).isPresent())
                .toList();
    }

    /** Refuses a name before any work is spent on its result. */
    static void check(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new InputException(
                    "'" + name + "' cannot be a name: start with a letter, then use letters, digits, _ or -");
        }
        if (GOGO_VARIABLES.contains(name)) {
            throw new InputException("'" + name + "' cannot be a name: the shell uses it");
        }
    }

    Optional<Result> find(String name) {
        return NAME.matcher(name).matches() ? Result.of(session.get(name)) : Optional.ofNullable(passed.get(name));
    }

    Result get(String name) {
        return find(name).orElseThrow(() -> InputException.unknown("name", name, all()));
    }

    /** The value that {@link #spell} made a word of. */
    Object valueOf(String word) {
        Result result = passed.get(word);
        return result != null ? result.value() : word;
    }

    void keep(String name, Object result) {
        session.put(name, result);
    }

    void drop(String name) {
        session.put(name, null);
    }

    /** Gogo's values as the words of a command line. A list gives one word per element. */
    String[] spell(Collection<?> values) {
        List<String> words = new ArrayList<>();
        for (Object value : values) {
            Optional<Result> result = Result.of(value);
            if (value == null) {
                throw new InputException("an argument is missing: a variable has no value");
            } else if (value instanceof Collection<?> elements) {
                words.addAll(List.of(spell(elements)));
            } else if (result.isPresent()) {
                String word = "(" + result.get().kind() + " " + (passed.size() + 1) + ")";
                passed.put(word, result.get());
                words.add(word);
            } else {
                words.add(value.toString());
            }
        }
        return words.toArray(String[]::new);
    }
}
