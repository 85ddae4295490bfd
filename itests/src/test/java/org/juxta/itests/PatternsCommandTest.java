package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatternsCommandTest {
    /** The six grids of the 9DLT paper's Figure 10: the column and row of A to F. */
    private static final List<String> GRIDS = List.of(
            "00 01 11 13 21 30",
            "00 02 22 23 13 31",
            "00 02 22 23 33 30",
            "01 30 11 13 33 12",
            "01 30 12 13 33 00",
            "32 30 01 13 33 12");

    /** Its patterns at a support of 3, with the four that the paper leaves out. */
    private static final String FREQUENT = """
            (A) (B) (C) (D) (E) (F)
            (A,B,5) (A,C,6) (A,D,6) (A,E,6) (B,C,4) (B,C,7) (B,D,4) (B,D,6) (B,E,5) (B,F,8)
            (C,D,5) (C,E,6) (C,F,8) (D,E,7) (D,F,8) (E,F,2)
            (A,B,C,5,6,7) (A,B,D,5,6,6) (A,C,D,6,6,5) (A,D,E,6,6,7) (B,C,D,7,6,5) (B,C,F,7,8,8) (B,D,E,4,5,7)
            (C,D,E,5,6,7) (B,C,E,4,5,6) (B,D,F,6,8,8) (C,D,F,5,8,8)
            (A,B,C,D,5,6,6,7,6,5) (B,C,D,F,7,6,8,5,8,8)""";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeThePapersGrids() throws IOException {
        cli = new Cli(folder);
        StringBuilder table = new StringBuilder("image,label,x,y\n");
        for (int grid = 0; grid < GRIDS.size(); grid++) {
            for (int label = 0; label < 6; label++) {
                String place = GRIDS.get(grid).substring(3 * label);
                table.append("S" + (grid + 1) + "," + (char) ('A' + label) + "," + place.charAt(0) + ","
                        + place.charAt(1) + "\n");
            }
        }
        cli.file("paper.csv", table.toString());
    }

    @Test
    void thePapersExampleFromItsGridsAndFromItsStrings() throws Exception {
        String options = " --model 9dlt --min-support 3 --max-size all --format 9dlt --out ";
        List<String> kept = cli.pipe("scenes paper.csv --format 9dlt --out strings.9dlt\n"
                        + "patterns paper.csv" + options + "grids.txt\n"
                        + "patterns strings.9dlt --miner 9dlt-miner" + options + "strings.txt\n"
                        + "patterns paper.csv --model 9dlt --top 7 --as common\n"
                        + "each ($common patterns) { echo ($it count) ($it text) }\n")
                .lines();
        assertThat(lines("grids.txt").stream().map(line -> line.substring(0, line.indexOf('\t'))))
                .containsExactlyInAnyOrder(FREQUENT.split("\\s"));
        assertThat(lines("strings.txt")).isEqualTo(lines("grids.txt"));
        assertThat(lines("strings.9dlt")).endsWith("S6\t(A,B,C,D,E,F,1,2,4,5,3,4,4,5,4,6,6,6,7,1,2)");
        assertThat(kept).contains("6 A", "6 F", "5 A above-left D");
    }

    @Test
    void streamedLinesAreThoseOfKeptPatternsWhateverTheLabels() throws Exception {
        cli.file("odd.csv", """
                image,label,xmin,ymin,xmax,ymax,site
                1,=cmd(),0,0,4,4,"a,b"
                1,"5"" vélo, red;+x",1,1,2,2,"a,b"
                1,a,4,0,6,4,"a,b"
                1,a,9,9,12,12,"a,b"
                2,-1,0,0,4,4,c\\d
                2,a,0,0,4,4,c\\d
                3,not,0,0,1,1,c\\d
                """);
        List<String> queries = List.of("--bag --count occurrences", "--with site --model egenhofer --level 1,2");
        StringBuilder script = new StringBuilder();
        for (int query = 0; query < queries.size(); query++) {
            for (String format : List.of(".csv", ".jsonl")) {
                String command = "patterns odd.csv --min-support 1 " + queries.get(query);
                script.append(command + " --out streamed" + query + format + "\n");
                script.append(command + " --as held --out kept" + query + format + "\n");
            }
        }
        assertThat(cli.pipe(script.toString()).lines()).isEmpty();
        for (String file : List.of("0.csv", "0.jsonl", "1.csv", "1.jsonl")) {
            assertThat(lines("streamed" + file))
                    .hasSizeGreaterThan(30)
                    .containsExactlyInAnyOrderElementsOf(lines("kept" + file));
        }
        assertThat(lines("streamed0.csv"))
                .startsWith("pattern,labels,relations,count,support")
                .anyMatch(line -> line.startsWith("\"{\"\"=cmd()\"\"}\",'=cmd(),,1,"));
        assertThat(lines("streamed1.jsonl"))
                .contains("{\"pattern\":\"\\\"-1\\\" equals a\",\"labels\":[\"-1\",\"a\"],\"relations\":[\"equals\"],"
                        + "\"descriptors\":[],\"count\":1,\"support\":0.3333333333333333,\"level\":1}");
    }

    @Test
    void aRefusedJobNamesAMinerThatCanAndWritesNothing() throws Exception {
        Cli.Outcome outcome =
                cli.run("patterns", "paper.csv", "--model", "9dlt", "--miner", "maxoccur", "--format", "csv");
        outcome.assertFailure(2, "maxoccur", "growth");
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    @Tag("data")
    void theCountsOfCoco() throws Exception {
        String script = Stream.of("9dlt", "17dlt", "compass", "egenhofer", "egenhofer+compass")
                .map(model -> "patterns coco --min-support 5 --format count --model " + model + "\n")
                .collect(Collectors.joining("", "load " + data("coco/val2017-boxes.csv") + " --as coco\n", ""));
        assertThat(cli.pipe(script).lines()).containsExactly("10458", "15707", "15437", "7180", "16383");
    }

    @Test
    @Tag("data")
    void theCountsOfFimiAllAndClosed() throws Exception {
        String script = Stream.of("chess 1119", "mushroom 163", "retail 3", "T10I4D100K 2")
                .map(job -> job.split(" ", -1))
                .map(job -> "load " + data("fimi/" + job[0] + ".dat") + " --as items\n"
                        + "patterns items --format count --min-support " + job[1] + "\n"
                        + "patterns items --format count --closed --min-support " + job[1] + "\n")
                .collect(Collectors.joining());
        assertThat(cli.pipe(script).lines())
                .containsExactly(
                        "15108722", "2666059", "22558049", "31654", "20647331", "1172354", "19561714", "2270195");
    }

    private static String data(String file) {
        return "'" + Path.of(System.getProperty("juxta.data"), file) + "'";
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }
}
