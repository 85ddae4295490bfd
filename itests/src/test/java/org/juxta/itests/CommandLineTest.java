package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single commands, as a user's terminal or script calls them. */
class CommandLineTest {
    static final String BOXES = """
            image,label,xmin,ymin,xmax,ymax
            a.jpg,person,10,10,50,100
            a.jpg,tie,25,30,35,60
            b.jpg,person,0,0,40,90
            b.jpg,dog,60,50,90,90
            """;

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeInputs() throws IOException {
        cli = new Cli(folder);
        cli.file("boxes.csv", BOXES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "scenes missing.csv | missing.csv",
                "scenes broken.csv | broken.csv, line 6",
                "relate boxes.csv --model nope | unknown model 'nope'",
                "relate boxes.csv --threads many | --threads",
                "relate boxes.csv --model 9dlt --grid 2.5 | --grid must be",
                "patterns boxes.csv --min-support lots | lots",
                "relate boxes.csv --format xml | --format must be one of table, csv",
                "relate boxes.csv --colour | --colour",
                "audit broken.csv --out no/x.csv | its folder does not exist",
                "patterns broken.csv --matrix no/x.csv | its folder does not exist",
                "frobnicate | unknown command 'frobnicate'"
            })
    void badInputGivesOneLineAndStatusTwo(String command, String cause) throws Exception {
        cli.file("broken.csv", BOXES + "b.jpg,cat,1,two,3,4\n");

        Cli.Outcome outcome = cli.run(command.split(" ", -1));

        outcome.assertFailure(2, cause);
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void rowsGoToStandardOutputAndTheSummaryToStandardError() throws Exception {
        Cli.Outcome outcome = cli.run("relate", "boxes.csv", "--model", "egenhofer", "--format", "jsonl");

        assertThat(outcome.lines())
                .satisfiesExactly(
                        row -> assertThat(row)
                                .startsWith("{\"image\":\"a.jpg\",\"a\":\"1\",\"b\":\"2\",\"relation\":\"contains\""),
                        row -> assertThat(row)
                                .startsWith("{\"image\":\"b.jpg\",\"a\":\"3\",\"b\":\"4\",\"relation\":\"disjoint\""));
        assertThat(outcome.err()).contains("2 images, 4 objects, 3 labels").doesNotContainIgnoringCase("warning");
    }

    @Test
    void anyTextPassesThroughALinkedLauncherInAnyLocale() throws Exception {
        // The test's own JVM may be unable to name this file, so the shell does it.
        cli.file("label.csv", BOXES.replace("tie", "größe"));
        cli.file("call.sh", """
                name='été [5%] $x *->{a,b}.csv'
                cp label.csv "$name"
                ln -s "$JUXTA" 'the link'
                LC_ALL=C './the link' scenes "$name"
                rm "$name" 'the link'
                """);

        assertThat(cli.sh("sh -e call.sh").lines()).anyMatch(line -> line.contains("größe, person"));
    }

    @Test
    void anOutputNeverReplacesAnInput() throws Exception {
        Files.createSymbolicLink(folder.resolve("alias.csv"), folder.resolve("boxes.csv"));

        cli.run("scenes", "boxes.csv", "--out", "alias.csv").assertFailure(2, "alias.csv", "input");
        assertThat(cli.pipe("load boxes.csv --as kept\nrelate kept --as pairs\nscenes pairs --out boxes.csv")
                        .err())
                .contains("juxta: boxes.csv: this is part of the input");
        assertThat(folder.resolve("boxes.csv")).hasContent(BOXES);
    }

    @Test
    void anOutputKeepsOffFilesThatAreReadThroughLinksOrBesideTheInput() throws Exception {
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("tables")).resolve("t.csv"), folder.resolve("boxes.csv"));
        Files.createDirectory(folder.resolve("labels"));
        cli.file("labels/a.txt", "0 0.5 0.5 0.2 0.2\n");
        cli.file("classes.txt", "cat\n");

        cli.run("scenes", "tables", "--out", "boxes.csv").assertFailure(2, "boxes.csv", "input");
        cli.run("scenes", "labels", "--out", "classes.txt").assertFailure(2, "classes.txt", "input");
    }

    @Test
    void aTableKeepsItsAttributesAndTakesNewLabels() throws Exception {
        cli.file("t.csv", "image,label,x,y,Width,note\na,car,1,2,5,p\na,van,3,4,6,\na,dog,5,6,7,q\n");

        assertThat(cli.run(
                                "scenes",
                                "t.csv",
                                "--rename",
                                "car,van=auto",
                                "--drop",
                                "dog",
                                "--format",
                                "csv",
                                "--out",
                                "-")
                        .lines())
                .containsExactly(
                        "image,id,label,xmin,ymin,xmax,ymax,width,height,attribute_Width,note",
                        "a,1,auto,1,2,1,2,,,5,p",
                        "a,2,auto,3,4,3,4,,,6,");
    }

    @Test
    void aPipedTableIsRefusedRatherThanReadWithoutItsStart() throws Exception {
        cli.file("long.csv", BOXES + "c.jpg,cell,1,2,3,4\n".repeat(5000));

        cli.sh("cat long.csv 2>/dev/null | \"$JUXTA\" scenes /dev/stdin --from table")
                .assertFailure(2, "pipe");
    }

    @Test
    void anOutputToADescriptorKeepsWhatItsFileHeld() throws Exception {
        cli.file("log", "earlier\n");

        cli.sh("\"$JUXTA\" scenes boxes.csv --format count --out /dev/stdout >>log");

        assertThat(folder.resolve("log")).hasContent("earlier\n2");
    }

    @Test
    void aClosedPipeEndsTheCommandQuietly() throws Exception {
        cli.file("crowd.csv", BOXES + "c.jpg,cell,1,2,3,4\n".repeat(600));

        Cli.Outcome outcome = cli.sh("{ \"$JUXTA\" relate crowd.csv --format csv; echo $? >status; } | head -n 1");

        assertThat(outcome.lines()).singleElement().asString().startsWith("image,a,b,relation");
        assertThat(outcome.err()).isEmpty();
        assertThat(folder.resolve("status")).hasContent("0");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAFailure() throws Exception {
        cli.sh("\"$JUXTA\" scenes boxes.csv >/dev/full").assertFailure(3, "cannot write");
    }

    @Test
    void theDemoFindsWhatItPlantedFromThePixels() throws Exception {
        Cli.Outcome demo = cli.run("demo", "--out", "tour");

        assertThat(demo.lines()).allMatch(line -> line.length() <= 100);
        assertThat(Files.readAllLines(folder.resolve("tour/demo-rules.csv")))
                .satisfies(lines -> assertThat(lines.get(1)).containsPattern("yellow within blue|blue around yellow"))
                .anyMatch(line -> line.matches(".*white left-of red.*|.*red right-of white.*"))
                .noneMatch(line -> line.contains("green"));
        assertThat(folder.resolve("tour/demo-report.html"))
                .content()
                .contains("data:image/jpeg", "\"name\":\"locales\"");
        assertThat(cli.run("mine", "tour/demo-pictures", "--format", "csv").out())
                .isEqualTo(Files.readString(folder.resolve("tour/demo-rules.csv")));
        for (String row : Files.readAllLines(folder.resolve("tour/demo-annotations.csv"))) {
            String[] cells = row.split(",", -1);
            if (cells[1].equals("boat")) {
                Color middle = new Color(ImageIO.read(
                                folder.resolve("tour/demo-pictures/" + cells[0]).toFile())
                        .getRGB(Integer.parseInt(cells[2]) + 20, Integer.parseInt(cells[3]) + 16));
                assertThat(Math.min(middle.getRed(), middle.getGreen()) - middle.getBlue())
                        .as("yellow in %s", row)
                        .isGreaterThan(100);
            }
        }
    }

    @Test
    void aFolderOfTablesMayHoldItsDescriptorsAndItsReport() throws Exception {
        Files.createDirectory(folder.resolve("study"));
        cli.file("study/boxes.csv", BOXES.replace("b.jpg,person", "b.jpg,Person"));
        cli.file("study/facts.csv", "image,age\na.jpg,3\n");
        cli.file("study/report.html", "earlier");

        Cli.Outcome outcome =
                cli.run("find", "study", "tie", "--descriptors", "study/facts.csv", "--report", "study/report.html");

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err()).contains("2 images, 4 objects", "kept apart, as 'Person' and 'person'");
        assertThat(folder.resolve("study/report.html")).content().contains("<html");
    }
}
