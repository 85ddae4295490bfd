package org.juxta.annotations.table;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.toolkit.files.Formulas;
import org.juxta.toolkit.files.Text;

/** The row that the CSV parser is at, its cells without padding. It makes a string only of a cell that is asked for. */
final class Row extends CsvCallbackHandler<Row> {
    private static final int RECENT = 1 << 10;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?");

    private final long linesBefore;
    private char[] chars = new char[256];
    /** Where each cell starts, and then where the last ends. */
    private int[] starts = new int[16];
    /** Strings that were made lately, by their hashes. Rows repeat images, labels and descriptors, and so share them. */
    private final @Nullable String[] recent = new @Nullable String[RECENT];

    private int size;
    private long line;

    Row(long firstLine) {
        linesBefore = firstLine - 1;
    }

    long line() {
        return line;
    }

    int size() {
        return size;
    }

    char[] chars() {
        return chars;
    }

    int start(int column) {
        return starts[Math.min(column, size)];
    }

    int end(int column) {
        return start(column + 1);
    }

    /** Whether no cell from this column on has text. */
    boolean isBlankFrom(int column) {
        return start(column) == starts[size];
    }

    String text(int column) {
        int start = start(column);
        int length = end(column) - start;
        if (length == 0) {
            return "";
        }
        int hash = 0;
        for (int at = start; at < start + length; at++) {
            hash = 31 * hash + chars[at];
        }
        String text = recent[hash & (RECENT - 1)];
        if (text != null && text.length() == length && isAt(text, start)) {
            return text;
        }
        String cell = new String(chars, start, length);
        text = Formulas.unguard(Text.composed(cell));
        if (text.equals(cell)) {
            recent[hash & (RECENT - 1)] = text;
        }
        return text;
    }

    private boolean isAt(String text, int start) {
        for (int at = text.length() - 1; at >= 0; at--) {
            if (text.charAt(at) != chars[start + at]) {
                return false;
            }
        }
        return true;
    }

    /** Whether a cell is empty, or has the mark that R, pandas, a database or a spreadsheet leaves for no value. */
    boolean isMissing(int column) {
        return isMissing(text(column));
    }

    static boolean isMissing(String cell) {
        return switch (cell) {
            case "", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null" -> true;
            case "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?" -> true;
            default -> false;
        };
    }

    static boolean isTotal(String cell) {
        return TOTAL.matcher(cell).matches();
    }

    List<String> cells() {
        return IntStream.range(0, size).mapToObj(this::text).toList();
    }

    @Override
    protected void beginRecord(long startingLineNumber) {
        line = linesBefore + startingLineNumber;
        size = 0;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        while (from < to && Text.isBlank(buffer[from])) {
            from++;
        }
        while (from < to && Text.isBlank(buffer[to - 1])) {
            to--;
        }
        int at = starts[size];
        if (at + length > chars.length || size + 1 == starts.length) {
            makeRoom(at + length);
        }
        System.arraycopy(buffer, from, chars, at, to - from);
        starts[++size] = at + to - from;
    }

    private void makeRoom(int length) {
        chars = Arrays.copyOf(chars, Math.max(chars.length, 2 * length));
        starts = Arrays.copyOf(starts, Math.max(starts.length, 2 * size + 2));
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    @Override
    protected void setEmpty() {}

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return size;
    }

    @Override
    protected @Nullable Row buildRecord() {
        return isBlankFrom(0) ? null : this;
    }
}
