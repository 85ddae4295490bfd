package org.juxta.toolkit.files;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;

/** Decides whether bad input ends the job or is counted and left out. Thread-safe. */
public record Faults(Job job, boolean skips) {
    public static final Parameter<Boolean> SKIP_BAD = SceneReader.SKIP_BAD;
    private static final int LONGEST_QUOTE = 60;

    public Faults(Arguments arguments, Job job) {
        this(job, arguments.get(SKIP_BAD));
    }

    /** Reads the file at one place in a list. */
    @FunctionalInterface
    public interface FileTask<T> {
        T read(int index) throws IOException;
    }

    /** Throws the fault, or counts it among {@code what}, a plural such as "rows". */
    public void skip(String what, InputException fault) {
        if (!skips) {
            throw fault;
        }
        job.tally("bad " + what + " skipped", 1);
    }

    /** Reads files in parallel, and returns in their order what the good ones gave. One at least must be good. */
    public <T> List<T> readEach(List<Path> files, FileTask<T> task) {
        AtomicReferenceArray<@Nullable T> results = new AtomicReferenceArray<>(files.size());
        AtomicReferenceArray<@Nullable InputException> faults = new AtomicReferenceArray<>(files.size());
        job.parallel("reading", files.size(), index -> {
            try {
                results.set(index, read(files.get(index), index, task));
            } catch (InputException fault) {
                skip("files", fault);
                faults.set(index, fault);
            }
        });
        List<T> good = new ArrayList<>();
        for (int index = 0; index < files.size(); index++) {
            T result = results.get(index);
            if (result != null) {
                good.add(result);
            }
        }
        if (good.isEmpty() && !files.isEmpty()) {
            throw Objects.requireNonNull(faults.get(0));
        }
        return good;
    }

    private static <T> T read(Path file, int index, FileTask<T> task) {
        try {
            return task.read(index);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    public static InputException unreadable(Path file, IOException e) {
        String cause = e instanceof NoSuchFileException
                ? "no such file"
                : e instanceof AccessDeniedException
                        ? "permission denied"
                        : e instanceof EOFException ? "it is cut short" : e.getMessage();
        return InputException.in(file, "cannot be read: " + cause);
    }

    /** A user's text as a message shows it: on one line, and short. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cntrl}", " ") + "'";
    }

    /** Runs the reading of a part of a file, whose faults name no place. They get this one, and are then skipped or thrown. */
    public void guard(String what, Path file, long line, Runnable reading) {
        try {
            reading.run();
        } catch (InputException fault) {
            skip(what, InputException.at(file, line, String.valueOf(fault.getMessage())));
        }
    }
}
