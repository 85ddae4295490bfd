package org.juxta.annotations.table;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;

/**
 * Watches a column of facts for marks between thousands. Beside {@code 950}, a {@code 1.250} would count as the smaller
 * number, and a {@code 1,250} would make text of the whole column.
 */
final class Thousands {
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9][0-9.,'\\h]*");

    private final Table table;
    private final int column;
    private final char mark;
    private final Pattern grouped;
    private @Nullable InputException doubt;
    private boolean hasPlain;
    /** Whether a cell shows that the mark is decimal, or that the column holds no numbers. */
    private boolean settled;

    Thousands(Table table, int column) {
        this.table = table;
        this.column = column;
        boolean european = table.header().separator() == ';';
        mark = european ? '.' : ',';
        grouped = european ? Decimals.GROUPED_BY_POINTS : Decimals.GROUPED_BY_COMMAS;
    }

    void see(Row row) {
        if (settled || row.isMissing(column)) {
            return;
        }
        String text = row.text(column);
        if (grouped.matcher(text).matches()
                || Decimals.GROUPED_BY_BLANKS.matcher(text).matches()) {
            doubt = doubt != null
                    ? doubt
                    : table.fault(
                            row,
                            table.name(column) + " is " + Faults.quote(text)
                                    + ", which could hold a mark between thousands; save the column without such marks");
        } else {
            hasPlain = true;
            settled = text.indexOf(mark) >= 0 || !NUMBER.matcher(text).matches();
        }
    }

    void check() {
        if (doubt != null && hasPlain && !settled) {
            throw doubt;
        }
    }
}
