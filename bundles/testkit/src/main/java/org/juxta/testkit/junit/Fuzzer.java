package org.juxta.testkit.junit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.juxta.api.InputException;
import org.juxta.testkit.Damage;

/**
 * Feeds a parser with damaged copies of good samples. It must give a result or an {@link InputException} of one line,
 * within a cap on time and on memory. Both are measured on the calling thread, so give it a job of one thread. The
 * system property {@code juxta.fuzz} sets the number of inputs, and {@code juxta.seed} picks others.
 */
public final class Fuzzer {
    private static final int INPUTS = Integer.getInteger("juxta.fuzz", 300);
    private static final long SEED = Long.getLong("juxta.seed", 0);
    private static final int MOST_CHANGES = 3;
    private static final int MOST_SECONDS = 5;
    private static final long MOST_BYTES = 1L << 30;
    /** The clock only ends a parser that hangs: on a busy machine it says little. */
    private static final int HANG_SECONDS = 120;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final List<String> samples;
    private final Parser parser;
    private volatile String input = "";
    private volatile int done;
    private int refused;

    @FunctionalInterface
    private interface Parser {
        void parse(int sample, String damaged) throws Throwable;
    }

    private Fuzzer(List<String> samples, Parser parser) {
        this.samples = samples;
        this.parser = parser;
    }

    public static void text(List<String> samples, ThrowingConsumer<String> parser) {
        new Fuzzer(samples, (sample, damaged) -> parser.accept(damaged)).run();
    }

    public static void bytes(List<byte[]> samples, ThrowingConsumer<byte[]> parser) {
        text(
                samples.stream().map(bytes -> new String(bytes, ISO_8859_1)).toList(),
                damaged -> parser.accept(damaged.getBytes(ISO_8859_1)));
    }

    /** Damages one of the files at a time where it lies, and mends it after the parser has run. */
    public static void files(List<Path> files, ThrowingConsumer<Path> parser) throws IOException {
        List<String> samples = new ArrayList<>();
        for (Path file : files) {
            samples.add(Files.readString(file, ISO_8859_1));
        }
        new Fuzzer(samples, (sample, damaged) -> {
                    overwrite(files.get(sample), damaged);
                    try {
                        parser.accept(files.get(sample));
                    } finally {
                        overwrite(files.get(sample), samples.get(sample));
                    }
                })
                .run();
    }

    /** Some file systems wait for the disk when a file is emptied and written again. */
    private static void overwrite(Path file, String bytes) throws IOException {
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.write(bytes.getBytes(ISO_8859_1));
            out.setLength(bytes.length());
        }
    }

    private void run() {
        FutureTask<Integer> trials = new FutureTask<>(this::trials, 0);
        Thread thread = new Thread(trials, "fuzzer");
        thread.setDaemon(true);
        thread.start();
        int seen = -1;
        while (!hasEnded(trials)) {
            if (seen == done) {
                AssertionError hang = failure("no answer", null);
                hang.setStackTrace(thread.getStackTrace());
                throw hang;
            }
            seen = done;
        }
    }

    private boolean hasEnded(Future<Integer> trials) {
        try {
            trials.get(HANG_SECONDS, TimeUnit.SECONDS);
            return true;
        } catch (TimeoutException stillRunning) {
            return false;
        } catch (ExecutionException | InterruptedException e) {
            throw failure(String.valueOf(e.getCause()), e);
        }
    }

    private void trials() {
        for (int sample = 0; sample < samples.size(); sample++) {
            input = samples.get(sample);
            Optional<String> refusal = refusal(sample);
            if (refusal.isPresent()) {
                throw new AssertionError("a sample is refused as it is: " + refusal.get());
            }
        }
        Random random = new Random(SEED);
        for (int trial = 1; trial <= INPUTS; trial++) {
            int sample = random.nextInt(samples.size());
            String damaged = samples.get(sample);
            for (int change = random.nextInt(MOST_CHANGES); change >= 0; change--) {
                damaged = Damage.once(damaged, random);
            }
            input = damaged;
            trial(sample);
            done = trial;
        }
        if (System.getProperty("juxta.fuzz") != null) {
            System.out.printf(Locale.ROOT, "fuzzed %,d inputs, of which %,d were refused%n", INPUTS, refused);
        }
    }

    private void trial(int sample) {
        long nanos = THREADS.getCurrentThreadCpuTime();
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        refusal(sample).ifPresent(message -> {
            refused++;
            if (message.isBlank() || message.lines().count() > 1) {
                throw new AssertionError("the message is not one line: " + message);
            }
        });
        if (THREADS.getCurrentThreadCpuTime() - nanos > TimeUnit.SECONDS.toNanos(MOST_SECONDS)) {
            throw new AssertionError("it took more than " + MOST_SECONDS + " seconds");
        }
        if (THREADS.getCurrentThreadAllocatedBytes() - bytes > MOST_BYTES) {
            throw new AssertionError("it allocated more than " + MOST_BYTES + " bytes");
        }
    }

    private Optional<String> refusal(int sample) {
        try {
            parser.parse(sample, input);
            return Optional.empty();
        } catch (InputException refusal) {
            return Optional.of(Objects.requireNonNullElse(refusal.getMessage(), ""));
        } catch (Throwable crash) {
            throw new AssertionError(crash);
        }
    }

    private AssertionError failure(String what, @Nullable Throwable cause) {
        return new AssertionError(
                what + "\nfor input " + (done + 1) + " of seed " + SEED + ":\n" + Damage.shown(input), cause);
    }
}
