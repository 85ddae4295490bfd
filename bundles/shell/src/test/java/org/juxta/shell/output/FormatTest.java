package org.juxta.shell.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private static final Columns<Object> VALUE = new Columns<Object>().everywhere("value", row -> row);

    @Test
    void tableAlignsTextLeftAndFiguresRight() throws IOException {
        Columns<String> columns =
                new Columns<String>().text("label", row -> row).figure("length", String::length);

        assertThat(print(Format.TABLE, columns, List.of("cat", "dining table", "自転車")))
                .isEqualTo("""
                label         length
                cat                3
                dining table      12
                自転車             3
                """);
    }

    @Test
    void tableWrapsProseWithinAHundredColumnsAndLosesNoWord() throws IOException {
        String sentence = IntStream.range(0, 60).mapToObj(word -> "w" + word).collect(Collectors.joining(" "));
        Columns<String> columns =
                new Columns<String>().prose("rule", row -> row).figure("count", row -> 7);

        List<String> lines =
                print(Format.TABLE, columns, List.of(sentence)).lines().skip(1).toList();

        assertThat(lines)
                .hasSize(3)
                .allSatisfy(line -> assertThat(line.length()).isLessThanOrEqualTo(100));
        assertThat(lines.get(0)).endsWith(" 7");
        assertThat(String.join(" ", lines).replace(" 7 ", " ").replaceAll(" +", " "))
                .isEqualTo(sentence);
    }

    @Test
    void tableKeepsAnOverlongWordWhole() throws IOException {
        String word = "x".repeat(150);

        assertThat(print(Format.TABLE, new Columns<String>().prose("rule", row -> row), List.of(word + " y " + word)))
                .isEqualTo("rule\n" + word + "\n  y\n  " + word + "\n");
    }

    @Test
    void tableSpellsOutControlCharacters() throws IOException {
        assertThat(print(Format.TABLE, VALUE, List.of("a\033[2J\n\u009bb")))
                .isEqualTo("value\na\\u001b[2J\\u000a\\u009bb\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TABLE", "CSV", "JSONL"})
    void rowsLeaveBeforeTheEnd(Format format) throws IOException {
        StringWriter out = new StringWriter();
        RowWriter<Object> writer = format.open(VALUE, out);
        for (int row = 0; row < 50_000; row++) {
            writer.write("row " + row);
        }

        assertThat(out.toString()).contains("row 45000");
    }

    @Test
    void csvQuotesAndKeepsFormulasText() throws IOException {
        List<Object> rows =
                List.of("=1+1", "+a", "@b", "-c", "\t=d", "-1+1", "-12", -0.5, 3.0, "a,\"b\"", List.of("=x", "y"));

        assertThat(print(Format.CSV, VALUE, rows).lines())
                .containsExactly(
                        "value",
                        "'=1+1",
                        "'+a",
                        "'@b",
                        "'-c",
                        "'\t=d",
                        "'-1+1",
                        "-12",
                        "-0.5",
                        "3",
                        "\"a,\"\"b\"\"\"",
                        "'=x;y");
    }

    @Test
    void csvKeepsAFormulaTextWhereSemicolonsSplitCells() throws IOException {
        assertThat(print(Format.CSV, VALUE, List.of(List.of("a", "=1+1"))).lines())
                .containsExactly("value", "a;'=1+1");
    }

    @Test
    void csvShieldsTheSignsThatPartAList() throws IOException {
        assertThat(print(
                                Format.CSV,
                                VALUE,
                                List.of(
                                        List.of("a;b", "c"),
                                        List.of("a", "b;c"),
                                        List.of("a\\", "b"),
                                        List.of(List.of("1", "2 3"), List.of("4"))))
                        .lines()
                        .skip(1))
                .containsExactly("a\\;b;c", "a;b\\;c", "a\\\\;b", "1 2\\ 3;4");
    }

    @Test
    void aNameChoosesItsFormatOrIsRefused() throws IOException {
        assertThat(print(Format.of(Path.of("x.JSON")), VALUE, List.of(1, "a")))
                .isEqualTo("[\n{\"value\":1},\n{\"value\":\"a\"}\n]\n");
        assertThat(print(Format.JSON, VALUE, List.of())).isEqualTo("[]\n");
        for (String name : List.of("x.xlsx", "x.tsv", "x.csv.gz")) {
            assertThatThrownBy(() -> Format.of(Path.of(name))).hasMessageContainingAll(name, "--format");
        }
    }

    @Test
    void jsonNestsValuesAndHasNoInfinity() throws IOException {
        List<Object> rows = List.of(Map.of("k", List.of(1L, 0.25, true, "é\"\n")), Double.POSITIVE_INFINITY);

        assertThat(print(Format.JSONL, VALUE, rows).lines())
                .containsExactly("{\"value\":{\"k\":[1,0.25,true,\"é\\\"\\n\"]}}", "{\"value\":null}");
    }

    @ParameterizedTest
    @CsvSource({"TABLE,''", "CSV,value", "JSONL,''", "COUNT,0"})
    void noRows(Format format, String expected) throws IOException {
        assertThat(print(format, VALUE, List.of()).strip()).isEqualTo(expected);
    }

    @Test
    void aTerminalGetsNoControlCharactersFromCsv() throws IOException {
        StringWriter screen = new StringWriter();
        RowWriter<Object> writer = Format.CSV.open(VALUE, new TerminalWriter(screen));
        writer.write("a\033b");
        writer.finish();

        assertThat(screen).hasToString("value\na\\u001bb\n");
    }

    private static <T> String print(Format format, Columns<T> columns, List<? extends T> rows) throws IOException {
        StringWriter out = new StringWriter();
        RowWriter<T> writer = format.open(columns, out);
        for (T row : rows) {
            writer.write(row);
        }
        writer.finish();
        return out.toString();
    }
}
