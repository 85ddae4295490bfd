package org.juxta.engine;

import java.util.Objects;

/** Turns what foreign code threw into text, so that nothing keeps the throwable or its classes. */
final class Failures {
    private static final int DEEPEST_CAUSE = 20;

    private Failures() {}

    /** The root cause, in one line. */
    static String cause(Throwable thrown) {
        Throwable root = rootOf(thrown);
        String message = root.getMessage() == null ? "" : ": " + root.getMessage();
        return root.getClass().getSimpleName() + message.replaceAll("\\s*\\R\\s*", " ");
    }

    /** The root cause and where, outside the JDK, it was thrown. */
    static String describe(Throwable thrown) {
        for (StackTraceElement frame : rootOf(thrown).getStackTrace()) {
            if (frame.getModuleName() == null && frame.getFileName() != null) {
                return cause(thrown) + " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return cause(thrown);
    }

    private static Throwable rootOf(Throwable thrown) {
        Throwable root = thrown;
        for (int depth = 0; depth < DEEPEST_CAUSE && root.getCause() != null; depth++) {
            root = Objects.requireNonNull(root.getCause());
        }
        return root;
    }
}
