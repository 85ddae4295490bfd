package org.juxta.toolkit.files;

import java.util.regex.Pattern;

/** The apostrophe that makes a spreadsheet show text which it would otherwise run, put on and taken off again. */
public final class Formulas {
    /** Spreadsheets in much of Europe start a new cell after a semicolon. */
    private static final String CELL_START = "(?<![^;])";

    /** Apostrophes of the text's own get one more, so that none is lost. A negative number is no formula. */
    private static final String FORMULA = "(?='*[=+\\-@\\t\\r])(?!-\\d+(?:\\.\\d+)?(?:;|\\z))";

    private static final Pattern UNGUARDED = Pattern.compile(CELL_START + FORMULA);
    private static final Pattern GUARD = Pattern.compile(CELL_START + "'" + FORMULA);

    private Formulas() {}

    /** The text as a cell that no spreadsheet runs. */
    public static String guard(String text) {
        boolean harmless = text.isEmpty() || (Character.isLetterOrDigit(text.charAt(0)) && text.indexOf(';') < 0);
        return harmless ? text : UNGUARDED.matcher(text).replaceAll("'");
    }

    /** The text that {@link #guard} made this cell of. */
    public static String unguard(String cell) {
        return cell.indexOf('\'') < 0 ? cell : GUARD.matcher(cell).replaceAll("");
    }
}
