package org.juxta.itests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.juxta.itests.Cli;
import org.juxta.itests.MavenHome;

/** Follows the README, and then each page of the manual in a folder that has nothing but the README's files. */
class ManualTest {
    private static final Path MANUAL = Page.DOCS.resolve("manual");
    private static final Path PLUG_IN = MANUAL.resolve("write-a-plug-in.md");
    private static final Path CLUSTER = MANUAL.resolve("run-on-a-cluster.md");

    @TempDir
    static Path checkout;

    @TempDir
    Path folder;

    @BeforeAll
    static void followTheReadme() throws Exception {
        follow(Page.README, checkout, "");
        assertThat(checkout.resolve("tour/demo-report.html")).isNotEmptyFile();
    }

    static Stream<Path> quickPages() throws IOException {
        return Page.all().stream()
                .map(Page::file)
                .filter(file ->
                        file.startsWith(MANUAL) && !List.of(PLUG_IN, CLUSTER).contains(file));
    }

    @ParameterizedTest
    @MethodSource("quickPages")
    void aTaskWorksAsItIsWritten(Path page) throws Exception {
        followTask(page, "");
    }

    @Test
    @Tag("heavy")
    void thePlugInIsBuiltAndUsed(@TempDir Path home) throws Exception {
        MavenHome.prepare(home);
        followTask(PLUG_IN, "export MAVEN_OPTS='-XX:TieredStopAtLevel=1 -Duser.home=" + home + "'");
    }

    @Test
    @Tag("heavy")
    void sparkRunsOnOneMachine() throws Exception {
        followTask(CLUSTER, "export SPARK_HOME='" + System.getProperty("juxta.spark") + "' SPARK_SCALA_VERSION=2.13");
    }

    @Test
    @Tag("data")
    void theReadmeQuotesTheFirstRulesOfCoco() throws Exception {
        List<String> printed = new Cli(folder)
                .run("mine", System.getProperty("juxta.data") + "/coco/val2017-boxes.csv")
                .lines();
        assertThat(Page.of(Page.README).codeLines().map(ManualTest::tidy))
                .containsSequence(
                        printed.stream().limit(3).map(ManualTest::tidy).toList());
    }

    private void followTask(Path page, String settings) throws Exception {
        new Cli(folder).sh("cp -R '" + checkout.resolve("tour") + "' .").lines();
        assertThat(follow(page, folder, settings))
                .as("outputs that %s quotes", page)
                .isPositive();
    }

    /** Saves the files and runs the commands. Returns how many quoted outputs it has checked. */
    private static int follow(Path page, Path place, String settings) throws Exception {
        Cli cli = new Cli(place);
        Files.setPosixFilePermissions(
                cli.file("juxta", "#!/bin/sh\nexec \"$JUXTA\" \"$@\"\n"), PosixFilePermissions.fromString("rwx------"));
        String printed = "";
        int quotes = 0;
        for (Page.Block block : Page.of(page).blocks()) {
            if (!block.path().isEmpty()) {
                cli.file(block.path(), block.content());
            } else if (block.language().equals("sh")) {
                // That line is what runs this test.
                String commands = block.content().replaceAll("(?m)^mvn verify.*", "");
                Cli.Outcome outcome = cli.sh("set -e; exec 2>&1\n" + settings + "\n" + commands);
                printed = outcome.out();
                assertThat(outcome.status()).as("%s%s", commands, printed).isZero();
            } else {
                assertQuotes(block.content(), printed);
                quotes++;
            }
        }
        return quotes;
    }

    /** The lines must come in their order, but others may come between. */
    private static void assertQuotes(String quote, String printed) {
        Iterator<String> lines = printed.lines().map(ManualTest::tidy).iterator();
        for (String quoted : quote.lines().toList()) {
            String pattern =
                    Stream.of(tidy(quoted).split("…", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
            boolean found = false;
            while (!found && lines.hasNext()) {
                found = lines.next().matches(pattern);
            }
            assertThat(found).as("'%s' is in%n%s", quoted, printed).isTrue();
        }
    }

    private static String tidy(String line) {
        return line.strip().replaceAll(" +", " ");
    }
}
