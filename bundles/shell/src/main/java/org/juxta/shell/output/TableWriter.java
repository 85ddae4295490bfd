package org.juxta.shell.output;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.shell.output.Column.Style;

/** Aligned columns for people. The first rows settle the widths, and the rest stream past. */
final class TableWriter<T> implements RowWriter<T> {
    private static final int MEASURED_ROWS = 1000;
    private static final int LINE_WIDTH = 100;
    private static final int NARROWEST_PROSE = 24;
    private static final String GAP = "  ";
    private static final String HANGING_INDENT = "  ";

    private final List<Column<T>> columns;
    private final Writer out;
    private final int[] widths;
    private final List<String[]> held = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private boolean settled;

    TableWriter(List<Column<T>> columns, Writer out) {
        this.columns = columns;
        this.out = out;
        this.widths = new int[columns.size()];
    }

    @Override
    public void write(T row) throws IOException {
        String[] cells = new String[widths.length];
        for (int column = 0; column < cells.length; column++) {
            cells[column] = Text.printable(Text.of(columns.get(column).value().apply(row), ", "));
        }
        if (settled) {
            print(cells);
        } else {
            held.add(cells);
            if (held.size() == MEASURED_ROWS) {
                finish();
            }
        }
    }

    @Override
    public void finish() throws IOException {
        if (held.isEmpty()) {
            return;
        }
        held.add(
                0, columns.stream().map(column -> Text.printable(column.name())).toArray(String[]::new));
        settleWidths();
        for (String[] cells : held) {
            print(cells);
        }
        held.clear();
    }

    private void settleWidths() {
        for (String[] cells : held) {
            Arrays.setAll(widths, column -> Math.max(widths[column], Text.width(cells[column])));
        }
        int excess = IntStream.of(widths).sum() + GAP.length() * (widths.length - 1) - LINE_WIDTH;
        for (int column = widths.length - 1; column >= 0; column--) {
            if (columns.get(column).style() == Style.WRAPPED) {
                int cut = Math.max(0, Math.min(excess, widths[column] - NARROWEST_PROSE));
                widths[column] -= cut;
                excess -= cut;
            }
        }
        settled = true;
    }

    /** Prints lines until the cells are used up. */
    private void print(String[] cells) throws IOException {
        boolean more = true;
        while (more) {
            more = false;
            line.setLength(0);
            for (int column = 0; column < cells.length; column++) {
                String cell = cells[column];
                int end = columns.get(column).style() == Style.WRAPPED ? lineEnd(cell, widths[column]) : cell.length();
                append(cell.substring(0, end), column);
                cells[column] = end < cell.length() ? HANGING_INDENT + cell.substring(end + 1) : "";
                more |= end < cell.length();
            }
            out.write(line.toString().stripTrailing());
            out.write('\n');
        }
    }

    private void append(String text, int column) {
        if (columns.get(column).style() == Style.RIGHT) {
            line.append(padding(text, column)).append(text).append(GAP);
        } else if (column < widths.length - 1) {
            line.append(text).append(padding(text, column)).append(GAP);
        } else {
            line.append(text);
        }
    }

    private String padding(String text, int column) {
        return " ".repeat(Math.max(0, widths[column] - Text.width(text)));
    }

    /** The blank after the last word that fits. A word that is wider than the column stays whole. */
    private static int lineEnd(String text, int width) {
        if (Text.width(text) <= width) {
            return text.length();
        }
        int end = text.indexOf(' ', HANGING_INDENT.length() + 1);
        for (int next = end;
                next >= 0 && Text.width(text.substring(0, next)) <= width;
                next = text.indexOf(' ', next + 1)) {
            end = next;
        }
        return end < 0 ? text.length() : end;
    }
}
