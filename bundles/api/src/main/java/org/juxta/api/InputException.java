package org.juxta.api;

import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;

/** A bad argument or a bad file: something that the user can mend. */
public final class InputException extends JuxtaException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_NAMES_LISTED = 40;

    public InputException(String message) {
        super(message);
    }

    /** A fault of a whole file or folder. */
    public static InputException in(Path file, String cause) {
        return new InputException(file + ": " + cause);
    }

    /** A fault on one line of a file, counted from 1. */
    public static InputException at(Path file, long line, String cause) {
        return new InputException(file + ", line " + line + ": " + cause);
    }

    /** A name that is none of the known ones, which the message lists. */
    public static InputException unknown(String what, String name, Collection<String> known) {
        String listed = known.stream().sorted().limit(MOST_NAMES_LISTED).collect(Collectors.joining(", "));
        String more = known.size() > MOST_NAMES_LISTED ? " and " + (known.size() - MOST_NAMES_LISTED) + " more" : "";
        return new InputException("unknown " + what + " '" + name + "'; "
                + (known.isEmpty() ? "there are none" : "known: " + listed + more));
    }
}
