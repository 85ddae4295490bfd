package org.juxta.shell.output;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Locale;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.FileNames;

/** How rows are printed. */
public enum Format {
    TABLE,
    CSV,
    JSONL,
    /** The rows of JSON Lines, as one array. */
    JSON,
    COUNT,
    /** The strings of the 9DLT paper, for the rows that have one. */
    NINE_DLT,
    /** Features on a map, for the rows that have a place. */
    GEOJSON;

    /** The format that a file's name asks for. */
    public static Format of(Path file) {
        String extension = FileNames.isGzipped(FileNames.name(file)) ? "gz" : FileNames.extension(file);
        return switch (extension) {
            case "csv" -> CSV;
            case "jsonl", "ndjson" -> JSONL;
            case "json" -> JSON;
            case "9dlt" -> NINE_DLT;
            case "geojson" -> GEOJSON;
            case "", "txt", "log", "out" -> TABLE;
            default ->
                throw InputException.in(
                        file,
                        "rows are not written as ." + extension
                                + "; end the name in .csv, .json, .jsonl or .txt, or give --format");
        };
    }

    /** Starts printing rows. */
    public <T> RowWriter<T> open(Columns<T> columns, Writer out) throws IOException {
        return switch (this) {
            case TABLE -> new TableWriter<>(columns.in(this), out);
            case CSV -> new CsvRowWriter<>(columns.in(this), out);
            case JSONL, JSON -> new JsonLinesWriter<>(columns.in(JSONL), out, this == JSON);
            case COUNT -> new CountWriter<>(out);
            case GEOJSON ->
                new GeoJsonWriter<>(
                        columns.in(this).stream()
                                .findFirst()
                                .orElseThrow(() -> new InputException("GeoJSON is for the hits of similar")),
                        columns.in(JSONL),
                        out);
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
