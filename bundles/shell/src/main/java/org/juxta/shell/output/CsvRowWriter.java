package org.juxta.shell.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.juxta.toolkit.files.Formulas;

/**
 * Comma-separated values under a header. The parts of a list are joined by semicolons, and those of a list within it by
 * blanks. A backslash shields these signs, and itself, within a part.
 */
final class CsvRowWriter<T> implements RowWriter<T> {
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

    static String cell(@Nullable Object value) {
        String text = joined(value, ";");
        return value instanceof Number ? text : Formulas.guard(text);
    }

    private static String joined(@Nullable Object value, String separator) {
        Object whole = value instanceof Map<?, ?> map ? map.entrySet() : value;
        if (!(whole instanceof Collection<?> parts)) {
            return Text.of(whole, separator);
        }
        StringJoiner joined = new StringJoiner(separator);
        for (Object part : parts) {
            joined.add(part instanceof Collection ? joined(part, " ") : escaped(Text.of(part, separator), separator));
        }
        return joined.toString();
    }

    private static String escaped(String part, String separator) {
        String text = part.replace("\\", "\\\\").replace(";", "\\;");
        return separator.equals(";") ? text : text.replace(" ", "\\ ");
    }
}
