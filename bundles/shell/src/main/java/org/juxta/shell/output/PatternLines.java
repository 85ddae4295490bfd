package org.juxta.shell.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.pattern.PatternEncoder;
import org.juxta.api.pattern.SpelledPattern;
import org.juxta.api.pattern.SpelledPattern.Field;

/**
 * Patterns as lines of CSV or JSON. There can be many millions, made of few words and few counts, so each of these is
 * escaped and encoded once, and a line is only copied together.
 */
final class PatternLines implements PatternEncoder {
    private static final int REMEMBERED_ENDINGS = 1 << 12;
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final Word QUOTE = new Word("\"", false);
    private static final Word QUOTE_AND_COMMA = new Word("\",", false);

    private final boolean csv;
    private final Cell[] cells;
    private final @Nullable Ending[] endings = new Ending[REMEMBERED_ENDINGS];
    private byte[] lines = new byte[1 << 12];
    private int size;

    /** A word as it stands in a cell, in a list with the separator after it. */
    private static final class Word {
        final byte[] bytes;
        final long firstBytes;
        final boolean needsQuotes;

        Word(String text, boolean needsQuotes) {
            this.bytes = text.getBytes(UTF_8);
            this.firstBytes = (long) EIGHT_BYTES.get(Arrays.copyOf(bytes, Long.BYTES), 0);
            this.needsQuotes = needsQuotes;
        }
    }

    /** The rest of a line, from its count on. */
    private record Ending(long count, double support, Word text) {}

    private final class Cell {
        final Field field;
        final Word opening;
        final Word closing;

        @Nullable
        Word[] words = {};

        Cell(Field field) {
            this.field = field;
            String name = field.name().toLowerCase(Locale.ROOT);
            opening = new Word(csv ? "" : field == Field.TEXT ? "{\"pattern\":\"" : "\"" + name + "\":[", false);
            closing = new Word(csv ? "," : field == Field.TEXT ? "\"," : "],", false);
        }

        Word word(SpelledPattern pattern, int number) {
            Word word = number < words.length ? words[number] : null;
            return word != null ? word : learn(pattern.word(number), number);
        }

        Word learn(String text, int number) {
            String escaped = csv
                    ? CsvRowWriter.cell(field == Field.TEXT ? text : List.of(text))
                            .replace("\"", "\"\"")
                    : String.valueOf(JsonStringEncoder.getInstance().quoteAsString(text));
            String inCell = field == Field.TEXT ? escaped : csv ? escaped + ";" : "\"" + escaped + "\",";
            Word word = new Word(inCell, csv && text.chars().anyMatch(c -> ",\"\r\n".indexOf(c) >= 0));
            if (number >= words.length) {
                words = Arrays.copyOf(words, 2 * number + 1);
            }
            words[number] = word;
            return word;
        }
    }

    PatternLines(boolean csv, PatternLayout layout) {
        this.csv = csv;
        this.cells = Stream.of(Field.values())
                .filter(field -> field != Field.DESCRIPTORS || layout.hasDescriptors())
                .map(Cell::new)
                .toArray(Cell[]::new);
    }

    @Override
    public void add(SpelledPattern pattern) {
        for (Cell cell : cells) {
            int[] numbers = pattern.words(cell.field);
            int length = pattern.length(cell.field);
            boolean quoted = false;
            for (int at = 0; csv && at < length && !quoted; at++) {
                quoted = cell.word(pattern, numbers[at]).needsQuotes;
            }
            append(quoted ? QUOTE : cell.opening);
            for (int at = 0; at < length; at++) {
                append(cell.word(pattern, numbers[at]));
            }
            if (length > 0 && cell.field != Field.TEXT) {
                size--;
            }
            append(quoted ? QUOTE_AND_COMMA : cell.closing);
        }
        append(ending(pattern));
    }

    private Word ending(SpelledPattern pattern) {
        long count = pattern.count();
        double support = pattern.support();
        int slot = (int) (count % REMEMBERED_ENDINGS);
        Ending ending = endings[slot];
        if (ending == null || ending.count() != count || ending.support() != support) {
            String level = pattern.level().isEmpty()
                    ? ""
                    : (csv ? "," : ",\"level\":") + pattern.level().getAsInt();
            String text = csv
                    ? count + "," + CsvRowWriter.cell(support) + level + "\n"
                    : "\"count\":" + count + ",\"support\":" + NumberOutput.toString(support, true) + level + "}\n";
            ending = new Ending(count, support, new Word(text, false));
            endings[slot] = ending;
        }
        return ending.text();
    }

    private void append(Word word) {
        int length = word.bytes.length;
        if (size + length + Long.BYTES > lines.length) {
            lines = Arrays.copyOf(lines, 2 * (size + length + Long.BYTES));
        }
        // Most words are short, and one store is much cheaper than a copy. The next word overwrites the excess.
        if (length <= Long.BYTES) {
            EIGHT_BYTES.set(lines, size, word.firstBytes);
        } else {
            System.arraycopy(word.bytes, 0, lines, size, length);
        }
        size += length;
    }

    @Override
    public void drainTo(OutputStream out) throws IOException {
        out.write(lines, 0, size);
        size = 0;
    }
}
