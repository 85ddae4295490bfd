package org.juxta.testkit;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.juxta.api.StoppedException;

/** One thing that must hold of one extension. It is tried on random input, which is shrunk if it breaks the law. */
public final class Law {
    /** The seed that is used unless another is asked for. */
    public static final long DEFAULT_SEED = 1;

    private static final int MOST_SHRINKING_TRIALS = 5_000;

    private final String name;
    private final Function<Long, Optional<Violation>> search;

    /** Throws if a law does not hold for an input. */
    @FunctionalInterface
    interface Check<T> {
        void on(T input) throws IOException;
    }

    private Law(String name, Function<Long, Optional<Violation>> search) {
        this.name = name;
        this.search = search;
    }

    /** A law that holds for all random inputs, of which so many are tried. */
    static <T extends Input<T>> Law forAll(String name, int trials, Function<Random, T> inputs, Check<T> check) {
        return new Law(name, seed -> {
            Random random = new Random(seed);
            for (int trial = 0; trial < trials; trial++) {
                T input = inputs.apply(random);
                Optional<String> problem = problem(check, input);
                if (problem.isPresent()) {
                    return Optional.of(shrunk(name, seed, check, input, problem.get()));
                }
            }
            return Optional.empty();
        });
    }

    /** A law about each of a few fixed things, which cannot be shrunk. */
    static <T> Law forEach(String name, List<T> inputs, Function<T, String> description, Check<T> check) {
        return new Law(
                name,
                seed -> inputs.stream()
                        .flatMap(input -> problem(check, input).stream()
                                .map(problem -> new Violation(name, seed, problem, description.apply(input))))
                        .findFirst());
    }

    private static <T extends Input<T>> Violation shrunk(
            String name, long seed, Check<T> check, T first, String firstProblem) {
        T smallest = first;
        String problem = firstProblem;
        Iterator<T> candidates = first.smaller().iterator();
        for (int trial = 0; trial < MOST_SHRINKING_TRIALS && candidates.hasNext(); trial++) {
            T candidate = candidates.next();
            Optional<String> found = problem(check, candidate);
            if (found.isPresent()) {
                smallest = candidate;
                problem = found.get();
                candidates = candidate.smaller().iterator();
            }
        }
        return new Violation(name, seed, problem, smallest.toString());
    }

    private static <T> Optional<String> problem(Check<T> check, T input) {
        Optional<String> problem = Optional.empty();
        try {
            check.on(input);
        } catch (Breach breach) {
            problem = Optional.of(String.valueOf(breach.getMessage()));
        } catch (Exception | Error thrown) {
            problem = Optional.of("it threw " + thrown + origin(thrown));
        }
        // An interrupt stops the law's own jobs too, which is no fault of the extension.
        if (Thread.currentThread().isInterrupted()) {
            throw new StoppedException("interrupted");
        }
        return problem;
    }

    private static String origin(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|org\\.juxta\\.api)\\..*"))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
    }

    /** What the law demands, as a sentence about the extension. */
    public String name() {
        return name;
    }

    /**
     * Tries the law. The same seed gives the same inputs.
     *
     * @throws StoppedException if the thread is interrupted
     */
    public Optional<Violation> check(long seed) {
        return search.apply(seed);
    }

    @Override
    public String toString() {
        return name;
    }
}
