package org.juxta.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Searches that no memory holds and no patience outlasts. */
@Timeout(value = 150, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExplosionTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeInputs() throws IOException {
        cli = new Cli(folder);
        // Each basket lacks one item, so each of the 2^400 itemsets is closed.
        cli.file(
                "dense.dat",
                IntStream.range(0, 400)
                        .mapToObj(lacking -> IntStream.range(0, 400)
                                .filter(item -> item != lacking)
                                .mapToObj(Integer::toString)
                                .collect(Collectors.joining(" ", "", "\n")))
                        .collect(Collectors.joining()));
        cli.file("cells.csv", points(20_000, 400));
        cli.file("crowd.csv", points(300, 30));
    }

    private static String points(int count, int labels) {
        Random random = new Random(count);
        return IntStream.range(0, count)
                .mapToObj(at -> "slide,t" + at % labels + "," + random.nextInt(1000) + "," + random.nextInt(1000))
                .collect(Collectors.joining("\n", "image,label,x,y\n", "\n"));
    }

    @Test
    void eachEndsWithAdviceAndTheShellGoesOn() throws Exception {
        List<List<String>> adviceByStatement = List.of(
                List.of("patterns dense.dat --as kept", "add --top K"),
                List.of("patterns dense.dat --maximal --out maximal.csv", "drop --maximal"),
                List.of("patterns dense.dat --miner apriori --format count", "use --miner growth"),
                List.of("patterns crowd.csv --model compass --max-size 9 --closed --format count", "lower --max-size"),
                List.of("patterns cells.csv --radius 60 --count participation --format count", "lower --radius"),
                List.of("patterns cells.csv --radius 2000", "pairs of neighbours do not fit"),
                List.of("mine cells.csv --model compass", "--radius"),
                List.of("relate cells.csv --model compass", "add --radius"));
        cli.file(
                "statements",
                adviceByStatement.stream().map(pair -> pair.get(0) + "\n").collect(Collectors.joining())
                        + "list --format count\npatterns cells.csv --radius 5 --max-size 1 --format count\n");
        Cli.Outcome outcome = cli.sh("JUXTA_OPTS=\"$JUXTA_OPTS -Xmx48m\" \"$JUXTA\" < statements");
        List<String> failures =
                outcome.err().lines().filter(line -> line.startsWith("juxta: ")).toList();
        assertThat(failures).as(outcome.err()).hasSameSizeAs(adviceByStatement);
        for (int at = 0; at < failures.size(); at++) {
            assertThat(failures.get(at))
                    .contains("fit in memory", adviceByStatement.get(at).get(1), "JUXTA_OPTS");
        }
        assertThat(outcome.err()).doesNotContain("Error");
        assertThat(outcome.out()).isEqualTo("0\n400\n");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(folder.resolve("maximal.csv")).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ctrlCLeavesWholeRowsAndALastLineThatSaysTheyAreNotAll() throws Exception {
        // A build that runs in the background ignores Ctrl-C, and its children would inherit that.
        Process juxta = cli.process(
                        "sh",
                        "-c",
                        "exec env --default-signal=INT \"$JUXTA\" patterns dense.dat --max-size 9 --format jsonl")
                .start();
        try (BufferedReader out = juxta.inputReader(UTF_8)) {
            String last = out.readLine();
            Process signal = cli.process("sh", "-c", "kill -INT " + juxta.pid()).start();
            for (String line = out.readLine(); line != null; line = out.readLine()) {
                assertThat(last.startsWith("{\"pattern\":") && last.endsWith("}"))
                        .as(last)
                        .isTrue();
                last = line;
            }
            assertThat(signal.waitFor()).isZero();
            assertThat(last).startsWith("{\"error\":\"incomplete");
            assertThat(juxta.waitFor()).isEqualTo(130);
            assertThat(juxta.errorReader(UTF_8).lines()).endsWith("juxta: interrupted");
        } finally {
            juxta.destroyForcibly();
        }
    }
}
