package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MineCommandTest {
    private Cli cli;

    @BeforeEach
    void dressFortyPeople(@TempDir Path folder) throws IOException {
        StringBuilder table = new StringBuilder("image,label,xmin,ymin,xmax,ymax\n");
        Random random = new Random(1);
        for (int image = 0; image < 40; image++) {
            int x = random.nextInt(800);
            int y = random.nextInt(800);
            table.append(row(image, "person", x, y, 200))
                    .append(row(image, "person", random.nextInt(800), random.nextInt(800), 200))
                    .append(row(image, "bow tie", x + random.nextInt(180), y + random.nextInt(180), 20));
        }
        cli = new Cli(folder);
        cli.file("boxes.csv", table.toString());
    }

    private static String row(int image, String label, int x, int y, int side) {
        return image + "," + label + "," + x + "," + y + "," + (x + side) + "," + (y + side) + "\n";
    }

    @Test
    void aRuleHasItsMeasuresAndItsWords() throws Exception {
        List<String> lines = cli.run("mine", "boxes.csv", "--format", "jsonl").lines();
        assertThat(lines)
                .singleElement()
                .asString()
                .contains(
                        "\"rule\":\"\\\"bow tie\\\" within person\"",
                        "\"kind\":\"object\"",
                        "\"labels\":[\"bow tie\",\"person\"]",
                        "each bow tie is within a person",
                        "\"count\":40",
                        "\"conviction\":null");
        for (String field :
                "support coverage confidence lift leverage expected null_model p_value p_adjusted".split(" ", -1)) {
            assertThat(lines.get(0)).contains('"' + field + "\":");
        }
    }

    @Test
    void findingNothingIsAnAnswer() throws Exception {
        Cli.Outcome outcome = cli.run("mine", "boxes.csv", "--exclude", "bow tie", "--top", "all");
        assertThat(outcome.lines()).isEmpty();
        assertThat(outcome.err()).contains("no rule beats chance");
    }

    @Test
    void rulesCanBeKeptAndMinedAgain() throws Exception {
        assertThat(cli.pipe("mine boxes.csv --as found\nlist\nmine found --model egenhofer\n")
                        .lines())
                .anyMatch(line -> line.matches("found +rules +1 rule .*"))
                .anyMatch(line -> line.startsWith("\"bow tie\" inside person"));
    }

    @Test
    void aBadNumberNamesItsOption() throws Exception {
        cli.run("mine", "boxes.csv", "--top", "many").assertFailure(2, "--top", "many");
        cli.run("mine", "boxes.csv", "--fdr", "5").assertFailure(2, "--fdr");
    }
}
