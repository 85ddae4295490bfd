package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gogo as the orchestrator: names, values, scripts, and how failures end them. */
class ShellTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeInputs() throws IOException {
        cli = new Cli(folder);
        cli.file("boxes.csv", CommandLineTest.BOXES);
    }

    @Test
    void resultsAreKeptByNameAndByVariable() throws Exception {
        List<String> lines = cli.pipe("""
                load boxes.csv --as street
                relate street --model 9dlt --as pairs
                again = (load boxes.csv)
                scenes $again --format count
                scenes pairs --format count
                n = (relate again --format count)
                echo "pairs: $n"
                echo ($street objectCount)
                drop again
                each (list) { echo "name: $it" }
                """).lines();

        assertThat(lines).containsExactly("2", "2", "pairs: 2", "4", "name: pairs", "name: street");
    }

    @Test
    void aKeptResultHandsOnItsModel() throws Exception {
        List<String> lines = cli.pipe("""
    load boxes.csv --as street
    relate street --model egenhofer --as pairs
    relate pairs --format csv | grep dog
    relate pairs --tolerance 25 --format csv | grep dog
    relate pairs --model 9dlt --format csv | grep dog
    load pairs --as same
    relate street --format csv | grep dog
    """).lines();

        assertThat(lines)
                .extracting(line -> line.split(",", -1)[3])
                .containsExactly("disjoint", "meets", "above-left", "apart+above-left");
    }

    @Test
    void patternsTakeAndHandOnAModelWithItsLevels() throws Exception {
        List<String> lines = cli.pipe("""
                relate boxes.csv --model 9dlt --as directions
                patterns directions --require dog --top all --format csv | grep below-right
                patterns boxes.csv --model egenhofer --level 1,2 --near 1000 --as levels
                relate levels --format csv | grep dog
                mine levels --format count
                """).lines();

        assertThat(lines)
                .satisfiesExactly(
                        pattern -> assertThat(pattern).contains(",below-right,"),
                        pair -> assertThat(pair).contains(",next-to,"),
                        count -> assertThat(count).isEqualTo("0"));
    }

    @Test
    void scenesWrittenAsCsvAreReadBackUnchanged() throws Exception {
        cli.file("odd.csv", "image,label,x,y\n-a,=b,1,2\n-a,''=b,3,4\n-a,'=b,5,6\n");
        cli.file("classes.csv", "image,label\n-a,@home\n");

        List<String> lines = cli.pipe("""
                scenes odd.csv --descriptors classes.csv --out back.csv
                scenes back.csv
                """).lines();

        assertThat(lines)
                .containsExactly(
                        "image  objects  descriptor_label  labels", "-a           3  @home             '=b, =b ×2");
    }

    @Test
    void wordsReachCommandsAsTyped() throws Exception {
        cli.file("007", "image,label,x,y\na,b,1,2\n");

        List<String> lines = cli.pipe("""
                # it's a comment
                scenes 007 --from table --format count
                patterns boxes.csv --min-support 100% --format count
                echo 5% it\\'s "7%" '8%' 1%,2% %(7%4)
                """).lines();

        assertThat(lines).containsExactly("1", "1", "5% it's 7% 8% 1%,2% 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scenes missing.csv | cat",
                "each [1 2] {\n scenes missing.csv | cat\n echo late\n}",
                "x = (load missing.csv)",
                "cat missing.csv"
            })
    void aScriptStopsAtItsFirstFailure(String statement) throws Exception {
        cli.file("job.gosh", "\uFEFFecho $2\r\n\r\n" + statement + "\r\necho late\r\n");

        Cli.Outcome outcome = cli.run("run", "job.gosh", "--first", "two words");

        outcome.assertFailure(2, "job.gosh, line 3", "missing.csv");
        assertThat(outcome.out().lines()).containsExactly("two words");
    }

    @Test
    void pipedLinesGoOnAfterAFailureAndKeepItsStatus() throws Exception {
        Cli.Outcome outcome = cli.pipe("nonsense | cat\ntry { drop nothing } catch { echo caught }\nexit\necho late");

        outcome.assertFailure(2, "unknown command 'nonsense'");
        assertThat(outcome.out().lines()).containsExactly("caught");
    }

    @Test
    void felixStopsStartsAndUpdatesAFeature() throws Exception {
        Cli.Outcome outcome = cli.pipe("""
                stop org.juxta.rules
                mine boxes.csv
                start org.juxta.rules
                update org.juxta.relation.9dlt
                mine boxes.csv --model 9dlt --format count
                lb -s | grep org.juxta.rules
                """);

        assertThat(outcome.err().lines().filter(line -> line.startsWith("juxta: ")))
                .containsExactly("juxta: this command needs the feature 'rules', which is left out or stopped");
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.out().lines())
                .satisfiesExactly(
                        count -> assertThat(count).isEqualTo("0"),
                        bundle -> assertThat(bundle).contains("Active").doesNotContain("\033"));
    }

    @Test
    void helpShowsTheParametersOfTheModelsThatAreThere() throws Exception {
        String out = cli.pipe("help relate\nstop org.juxta.relation.egenhofer\necho STOPPED\nrelate --help")
                .out();

        assertThat(out.split("STOPPED", -1))
                .satisfiesExactly(
                        before -> assertThat(before).contains("--grid=", "--tolerance="),
                        after -> assertThat(after).contains("--grid=").doesNotContain("--tolerance="));
    }

    @Test
    void theShippedScriptMinesUnderEveryModel() throws Exception {
        cli.run("demo", "--out", ".").lines();

        Cli.Outcome outcome = cli.run(
                "run", LiveRuntime.HOME.resolve("scripts/every-model.gosh").toString(), "demo-boxes.csv");

        assertThat(outcome.lines()).contains("== 9dlt", "== 17dlt", "== compass", "== cover", "== egenhofer");
        assertThat(outcome.out())
                .contains("yellow within blue", "red right-of white")
                .containsPattern("yellow inside blue|blue contains yellow");
    }
}
