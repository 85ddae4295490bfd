package org.juxta.annotations.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Numbers;
import org.juxta.api.InputException;
import org.juxta.api.extension.Parameter;
import org.juxta.toolkit.files.Faults;

/**
 * Reads the numbers of one block. A point or a comma is taken for the decimal mark, and {@link #check} makes sure
 * afterwards that it cannot have stood between thousands.
 */
final class Decimals {
    static final Parameter<String> DECIMAL = Parameter.choice(
            "decimal", "The decimal mark, where a table leaves it in doubt: point or comma", "point", "comma");
    static final Pattern GROUPED_BY_POINTS = Pattern.compile("[-+]?[1-9][0-9]{0,2}(\\.[0-9]{3})+(,[0-9]*)?");
    static final Pattern GROUPED_BY_COMMAS = Pattern.compile("[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(\\.[0-9]*)?");
    static final Pattern GROUPED_BY_BLANKS = Pattern.compile("[-+]?[1-9][0-9]{0,2}([\\h'][0-9]{3})+([.,][0-9]*)?");
    private static final String ADVICE = "; say which mark is decimal with --decimal point or --decimal comma";

    /** The first use of a mark, and whether any use shows that it is decimal. */
    private static final class Use {
        @Nullable
        String first;

        long line;
        boolean decimal;

        void include(Use later) {
            if (first == null) {
                first = later.first;
                line = later.line;
            }
            decimal |= later.decimal;
        }
    }

    private final Table table;
    private final @Nullable String given;
    private final Use points = new Use();
    private final Use commas = new Use();

    Decimals(Table table, Optional<String> given) {
        this.table = table;
        this.given = given.orElse(null);
    }

    double read(Row row, int column) {
        int whole = Numbers.digits(row.chars(), row.start(column), row.end(column));
        return whole >= 0 ? whole : readWithMark(row, column);
    }

    private double readWithMark(Row row, int column) {
        double value =
                "comma".equals(given) ? Double.NaN : Numbers.parse(row.chars(), row.start(column), row.end(column));
        if (Double.isNaN(value)) {
            return readOtherwise(row, column);
        }
        if (!points.decimal && hasPoint(row, column)) {
            note(points, GROUPED_BY_POINTS, row, column);
        }
        return value;
    }

    private static boolean hasPoint(Row row, int column) {
        for (int at = row.start(column), end = row.end(column); at < end; at++) {
            if (row.chars()[at] == '.') {
                return true;
            }
        }
        return false;
    }

    private double readOtherwise(Row row, int column) {
        String text = row.text(column).replace('\u2212', '-');
        if (GROUPED_BY_BLANKS.matcher(text).matches()) {
            text = text.replaceAll("[\\h']", "");
        }
        boolean comma = given == null ? text.indexOf(',') >= 0 : given.equals("comma");
        String thousands = comma ? "." : ",";
        boolean grouped = text.contains(thousands);
        boolean wellGrouped = grouped
                && (comma ? GROUPED_BY_POINTS : GROUPED_BY_COMMAS).matcher(text).matches();
        double value = grouped && (given == null || !wellGrouped)
                ? Double.NaN
                : Numbers.parse(text.replace(thousands, "").replace(',', '.'));
        if (Double.isNaN(value)) {
            throw table.fault(
                    row,
                    table.name(column) + " is " + (text.isEmpty() ? "empty" : Faults.quote(text)) + ", not a number"
                            + (grouped && given == null ? ADVICE : ""));
        }
        if (comma && !commas.decimal) {
            note(commas, GROUPED_BY_COMMAS, row, column);
        }
        return value;
    }

    private static void note(Use use, Pattern grouped, Row row, int column) {
        if (use.first == null) {
            use.first = row.text(column);
            use.line = row.line();
        }
        use.decimal = !grouped.matcher(row.text(column)).matches();
    }

    /** Refuses a table whose blocks, taken together, use both marks or leave one in doubt. */
    static void check(List<Decimals> blocks) {
        Decimals whole = blocks.get(0);
        for (Decimals block : blocks) {
            whole.points.include(block.points);
            whole.commas.include(block.commas);
        }
        if (whole.given == null) {
            // Semicolons are what spreadsheets write where the decimal mark is a comma.
            boolean commaExpected = whole.table.header().separator() == ';';
            whole.refuse(commaExpected ? whole.points : whole.commas, commaExpected ? whole.commas : whole.points);
        }
    }

    private void refuse(Use unexpected, Use expected) {
        if (unexpected.first != null && (!unexpected.decimal || expected.first != null)) {
            String cause = expected.first == null
                    ? " could hold a decimal mark or a mark between thousands"
                    : " has another mark than " + Faults.quote(expected.first) + " on line " + expected.line;
            throw InputException.at(table.file(), unexpected.line, Faults.quote(unexpected.first) + cause + ADVICE);
        }
    }
}
