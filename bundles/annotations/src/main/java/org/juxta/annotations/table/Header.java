package org.juxta.annotations.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.annotations.files.Block;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;

/** The row that names a table's columns, and the character between them. */
record Header(char separator, long line, List<String> names) {
    private static final String SEPARATORS = ",\t;|";
    private static final int ROWS_SEARCHED = 40;
    private static final int MOST_TITLES_WITH_QUOTES = 4;
    private static final int MOST_NAMES_LISTED = 30;

    /** The first row whose names are as expected or, failing that, the one that looks most like a header. */
    static Optional<Header> find(Path file, Predicate<List<String>> expected) {
        Block head = new Block(file, Text.head(file), 1, ROWS_SEARCHED, 1, true);
        List<Guess> guesses = new ArrayList<>();
        for (int s = 0; s < SEPARATORS.length(); s++) {
            List<Header> rows = firstRows(head, SEPARATORS.charAt(s));
            for (Header row : rows) {
                if (expected.test(row.names)) {
                    return Optional.of(row.withRowNames(rows));
                }
            }
            if (!rows.isEmpty()) {
                guesses.add(Guess.of(rows));
            }
        }
        return guesses.stream()
                .max(Comparator.comparingInt(Guess::rowsAlike).thenComparingInt(guess -> guess.header.names.size()))
                .map(Guess::header);
    }

    /** R's write.table gives the column of row names no heading. A stray tab, unlike a comma, is not in every row. */
    private Header withRowNames(List<Header> rows) {
        List<Header> below = rows.stream().filter(row -> row.line > line).toList();
        // The last row may be cut short.
        boolean named = separator == '\t'
                && !below.isEmpty()
                && below.stream()
                        .limit(Math.max(1, below.size() - 1))
                        .allMatch(row -> row.names.size() == names.size() + 1 && row.width() > names.size());
        return named
                ? new Header(
                        separator,
                        line,
                        Stream.concat(Stream.of(""), names.stream()).toList())
                : this;
    }

    private static List<Header> firstRows(Block head, char separator) {
        List<Header> rows = new ArrayList<>();
        try {
            Csv.scan(head, separator, row -> {
                rows.add(new Header(separator, row.line(), row.cells()));
                return rows.size() < ROWS_SEARCHED;
            });
            return rows;
        } catch (InputException wrongSeparatorOrCutShort) {
            boolean inTitle = rows.isEmpty() && head.firstLine() < MOST_TITLES_WITH_QUOTES;
            return inTitle ? firstRows(head.from(head.firstLine() + 1), separator) : rows;
        }
    }

    /** A title is narrower than the rows below it, or has most of its cells empty. */
    private record Guess(Header header, int rowsAlike) {
        static Guess of(List<Header> rows) {
            Map<Integer, Integer> counts = new HashMap<>();
            rows.forEach(row -> counts.merge(row.names.size(), 1, Integer::sum));
            Map.Entry<Integer, Integer> usual = counts.entrySet().stream()
                    .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                    .orElseThrow();
            long widest = rows.stream().mapToLong(Header::filled).max().orElseThrow();
            Header header = rows.stream()
                    .filter(row -> 2 * row.filled() > Math.min(widest, usual.getKey()))
                    .findFirst()
                    .orElseThrow();
            return new Guess(header, usual.getKey() > 1 ? usual.getValue() : 0);
        }
    }

    private long filled() {
        return names.stream().filter(name -> !name.isEmpty()).count();
    }

    /** The number of columns up to the last that has a name. */
    int width() {
        int width = names.size();
        while (names.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    /** The names, for a message. */
    String listed() {
        return names.stream()
                        .filter(name -> !name.isEmpty())
                        .limit(MOST_NAMES_LISTED)
                        .map(Faults::quote)
                        .collect(Collectors.joining(", "))
                + (filled() > MOST_NAMES_LISTED ? " and more" : "");
    }

    /** The column that a user means by a name, or -1. */
    static int column(List<String> names, String name) {
        int exact = names.indexOf(name);
        return exact >= 0 ? exact : names.stream().map(Header::key).toList().indexOf(key(name));
    }

    /** A name without case, blanks and punctuation. */
    static String key(String name) {
        StringBuilder key = new StringBuilder();
        name.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(key::appendCodePoint);
        return key.toString();
    }
}
