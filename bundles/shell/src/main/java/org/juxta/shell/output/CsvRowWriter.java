package org.juxta.shell.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Comma-separated values under a header. The parts of a list are joined by semicolons. */
final class CsvRowWriter<T> implements RowWriter<T> {
    private static final String FORMULA_STARTS = "=+-@\t\r";
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?(;|\\z)");

    private final List<Column<T>> columns;
    private final CsvWriter csv;

    CsvRowWriter(List<Column<T>> columns, Writer out) {
        this.columns = columns;
        this.csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord(columns.stream().map(column -> cell(column.name())).toList());
    }

    @Override
    public void write(T row) {
        String[] cells = new String[columns.size()];
        for (int column = 0; column < cells.length; column++) {
            cells[column] = cell(columns.get(column).value().apply(row));
        }
        csv.writeRecord(cells);
    }

    @Override
    public void finish() throws IOException {
        csv.flush();
    }

    /** A leading apostrophe makes a spreadsheet show text that it would otherwise run. */
    static String cell(@Nullable Object value) {
        String text = Text.of(value, ";");
        if (value instanceof Number) {
            return text;
        }
        StringBuilder guarded = null;
        int copied = 0;
        // Spreadsheets in much of Europe start a new cell after a semicolon.
        int start = 0;
        do {
            if (isFormula(text, start)) {
                guarded = (guarded == null ? new StringBuilder() : guarded)
                        .append(text, copied, start)
                        .append('\'');
                copied = start;
            }
            start = text.indexOf(';', start) + 1;
        } while (start > 0);
        return guarded == null
                ? text
                : guarded.append(text, copied, text.length()).toString();
    }

    private static boolean isFormula(String text, int start) {
        return start < text.length()
                && FORMULA_STARTS.indexOf(text.charAt(start)) >= 0
                && !NEGATIVE_NUMBER.matcher(text).region(start, text.length()).lookingAt();
    }
}
