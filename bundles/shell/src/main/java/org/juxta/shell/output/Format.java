package org.juxta.shell.output;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Locale;
import org.juxta.api.InputException;

/** How rows are printed. */
public enum Format {
    TABLE,
    CSV,
    JSONL,
    COUNT,
    /** The strings of the 9DLT paper, for the rows that have one. */
    NINE_DLT;

    /** The format that a file's name asks for: a table unless it ends in {@code .csv} or {@code .jsonl}. */
    public static Format of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".csv") ? CSV : name.endsWith(".jsonl") ? JSONL : TABLE;
    }

    /** Starts printing rows. */
    public <T> RowWriter<T> open(Columns<T> columns, Writer out) throws IOException {
        return switch (this) {
            case TABLE -> new TableWriter<>(columns.in(this), out);
            case CSV -> new CsvRowWriter<>(columns.in(this), out);
            case JSONL -> new JsonLinesWriter<>(columns.in(this), out);
            case COUNT -> new CountWriter<>(out);
            case NINE_DLT ->
                new LineWriter<>(
                        columns.in(this).stream()
                                .findFirst()
                                .orElseThrow(() -> new InputException("--format 9dlt is for scenes and patterns")),
                        out);
        };
    }

    /** As users type it. */
    @Override
    public String toString() {
        return this == NINE_DLT ? "9dlt" : name().toLowerCase(Locale.ROOT);
    }
}
