package org.juxta.annotations.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.StringReader;
import java.util.Iterator;
import java.util.function.Predicate;
import org.juxta.annotations.files.Block;
import org.juxta.api.InputException;

/** Splits text into rows. */
final class Csv {
    private Csv() {}

    /** Hands over each row that is not blank, for as long as the action returns true. */
    static void scan(Block block, char separator, Predicate<Row> action) {
        Row row = new Row(block.firstLine());
        String text = block.text();
        Iterator<Row> rows = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                // The parser that allows padding is the slower one.
                .trimWhitespacesAroundQuotes(text.indexOf('"') >= 0 && (text.contains(" \"") || text.contains("\" ")))
                .build(row, new StringReader(text))
                .iterator();
        while (hasNext(rows, block, row)) {
            if (!action.test(rows.next())) {
                return;
            }
        }
    }

    private static boolean hasNext(Iterator<Row> rows, Block block, Row row) {
        try {
            return rows.hasNext();
        } catch (CsvParseException e) {
            throw InputException.at(block.file(), row.line(), "a quote is not closed, or text follows a closing quote");
        }
    }
}
