package org.juxta.testkit;

import java.util.function.Supplier;

/** Thrown by a law that does not hold for an input. Its message says how. */
final class Breach extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Breach(String problem) {
        super(problem);
    }

    static void unless(boolean holds, Supplier<String> problem) {
        if (!holds) {
            throw new Breach(problem.get());
        }
    }
}
