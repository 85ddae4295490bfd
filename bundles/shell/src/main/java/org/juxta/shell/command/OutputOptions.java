package org.juxta.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import org.juxta.shell.output.RowWriter;
import org.juxta.shell.output.WholeFile;
import picocli.CommandLine.Option;

/** Where rows go and in what format. Every command prints its rows through this. */
final class OutputOptions {
    private static final int BUFFERED_CHARACTERS = 1 << 16;
    private static final int ROWS_BETWEEN_CHECKS = 1 << 10;

    private @Nullable Path file;
    private boolean toStandardOutput;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), csv, jsonl, json, or count")
    private @Nullable Format format;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write to a file, whole or not at all; .csv, .json and .jsonl choose the format")
    void setFile(String name) throws IOException {
        if (name.isEmpty()) {
            throw new InputException("--out is empty; name a file, or - for standard output");
        }
        toStandardOutput = name.equals("-");
        file = toStandardOutput ? null : new Writable().convert(name);
    }

    @FunctionalInterface
    private interface Printer {
        void printTo(Writer out) throws IOException;
    }

    /** A further output of a command, which is CSV whatever its name. */
    static OutputOptions csv(Path file) {
        OutputOptions options = new OutputOptions();
        options.format = Format.CSV;
        options.file = file;
        return options;
    }

    /** Whether the user asked for output in so many words. A long result that is kept is printed only then. */
    boolean isGiven() {
        return format != null || file != null || toStandardOutput;
    }

    Format format() {
        return format != null ? format : file != null ? Format.of(file) : Format.TABLE;
    }

    /** Prints rows that are at hand. */
    <T> long print(Invocation call, Columns<T> columns, Iterable<T> rows) throws IOException {
        return stream(call, columns, rows::forEach);
    }

    /**
     * Prints the rows that a search pushes, one at a time, and returns their number. The search starts once the
     * output is known to be writable.
     */
    <T> long stream(Invocation call, Columns<T> columns, Consumer<Consumer<T>> search) throws IOException {
        Job job = call.job();
        long[] count = {0};
        write(call, out -> {
            RowWriter<T> writer = format().open(columns, out);
            search.accept(row -> {
                if (++count[0] % ROWS_BETWEEN_CHECKS == 0) {
                    job.check();
                }
                try {
                    writer.write(row);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            job.check();
            writer.finish();
        });
        return count[0];
    }

    /** Prints the number of rows, where it can be had without making them, and returns it. */
    long count(Invocation call, LongSupplier counter) throws IOException {
        long[] count = {0};
        write(call, out -> {
            count[0] = counter.getAsLong();
            call.job().check();
            out.write(count[0] + "\n");
        });
        return count[0];
    }

    /** Prints rows that come as whole lines of UTF-8. */
    void bytes(Invocation call, WholeFile.Content lines) throws IOException {
        WholeFile.Content buffered = destination -> {
            OutputStream out = new BufferedOutputStream(destination, BUFFERED_CHARACTERS);
            lines.writeTo(out);
            out.flush();
        };
        if (file == null) {
            call.printLines(buffered, incomplete());
        } else {
            writeFile(call, file, buffered);
        }
    }

    private void write(Invocation call, Printer printer) throws IOException {
        bytes(call, out -> buffered(new OutputStreamWriter(out, UTF_8), printer));
    }

    private String incomplete() {
        String words = "incomplete: the command ended before its last row";
        return format() == Format.JSONL ? "{\"error\":\"" + words + "\"}" : "# " + words;
    }

    private static void writeFile(Invocation call, Path file, WholeFile.Content content) throws IOException {
        call.write(file, content);
        call.job().note("written to " + file);
    }

    private static void buffered(Writer destination, Printer printer) throws IOException {
        Writer out = new BufferedWriter(destination, BUFFERED_CHARACTERS);
        try {
            printer.printTo(out);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        out.flush();
    }
}
