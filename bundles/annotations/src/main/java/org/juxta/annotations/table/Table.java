package org.juxta.annotations.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Block;
import org.juxta.annotations.files.Blocks;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;

/** A file of delimited text whose header has been found. */
final class Table {
    private static final Pattern DECIMAL_COMMA = Pattern.compile("-?[0-9]+,[0-9]+");

    private final Path file;
    private final Header header;
    private final int width;
    private final Faults faults;

    Table(Path file, Predicate<List<String>> expected, Faults faults) throws IOException {
        this.file = file;
        this.faults = faults;
        header = Header.find(file, expected).orElse(new Header(',', 1, List.of()));
        if (!expected.test(header.names())) {
            // A file that is no readable text should say so, rather than that it lacks columns.
            Blocks.parse(file, false, faults.job(), Block::lineCount, lines -> {});
        }
        if (header.names().isEmpty()) {
            throw InputException.in(file, Text.head(file).isBlank() ? "the file is empty" : "no header row was found");
        }
        width = header.width();
        Set<String> seen = new HashSet<>();
        for (String name : header.names()) {
            if (!name.isEmpty() && !seen.add(name)) {
                throw headerFault("two columns are named " + Faults.quote(name));
            }
        }
    }

    Path file() {
        return file;
    }

    Header header() {
        return header;
    }

    String name(int column) {
        return header.names().get(column);
    }

    /** The column that {@code --columns} names. */
    int chosenColumn(String name) {
        int column = Header.column(header.names(), name);
        if (column < 0) {
            throw headerFault(
                    "no column " + Faults.quote(name) + ", which --columns names; the columns are " + header.listed());
        }
        return column;
    }

    static InputException noRows(Path input) {
        return InputException.in(input, "there are no rows to read below the header");
    }

    InputException headerFault(String cause) {
        return InputException.at(file, header.line(), cause);
    }

    InputException fault(Row row, String cause) {
        return InputException.at(file, row.line(), cause);
    }

    /** A cell as the value of a descriptor or an attribute, or null if it has none. */
    @Nullable
    String value(Row row, int column) {
        if (row.isMissing(column)) {
            return null;
        }
        String text = row.text(column);
        return header.separator() == ';'
                        && text.indexOf(',') > 0
                        && DECIMAL_COMMA.matcher(text).matches()
                ? text.replace(',', '.')
                : text;
    }

    /** Hands the rows below the header to one part for each block of the file, and the parts in order to a receiver. */
    <P extends Consumer<Row>> void read(boolean parallel, Function<Block, P> parts, Consumer<P> receiver)
            throws IOException {
        read(Blocks.Span.ALL, parallel, parts, receiver);
    }

    /** The same, for a span of the file. */
    <P extends Consumer<Row>> void read(
            Blocks.Span span, boolean parallel, Function<Block, P> parts, Consumer<P> receiver) throws IOException {
        Blocks.parse(
                file,
                span,
                parallel,
                faults.job(),
                block -> {
                    P part = parts.apply(block);
                    Csv.scan(block.from(header.line()), header.separator(), row -> {
                        offer(row, part);
                        return true;
                    });
                    return part;
                },
                receiver);
    }

    /** Hands over the rows below the header, in order. */
    void read(Consumer<Row> rows) throws IOException {
        read(false, block -> rows, same -> {});
    }

    private void offer(Row row, Consumer<Row> part) {
        if (row.line() == header.line()) {
            faults.job().tally("lines above the header left out", header.line() - 1);
        } else if (repeatsHeader(row)) {
            faults.job().tally("repeated headers left out", 1);
        } else {
            try {
                if (row.size() < width || !row.isBlankFrom(header.names().size())) {
                    throw fault(
                            row, row.size() + (row.size() == 1 ? " cell" : " cells") + ", but the header has " + width);
                }
                part.accept(row);
            } catch (InputException fault) {
                faults.skip("rows", fault);
            }
        }
    }

    private boolean repeatsHeader(Row row) {
        int last = width - 1;
        return row.end(last) - row.start(last) == name(last).length()
                && row.chars()[row.start(last)] == name(last).charAt(0)
                && row.cells().equals(header.names());
    }
}
