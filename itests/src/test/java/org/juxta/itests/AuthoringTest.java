package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.plugin.Authoring;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.itests.Cli.Outcome;

/** Writes, builds and checks plug-ins as a third party would, with a Maven that knows nothing of Juxta. */
class AuthoringTest {
    private static final Path TUTORIAL = Path.of("../docs/plugins.md");
    private static final Pattern BLOCK =
            Pattern.compile("^```(\\w+) ?(\\S*)\\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);

    @TempDir
    static Path home;

    @TempDir
    Path folder;

    @BeforeAll
    static void prepareMaven() throws IOException {
        MavenHome.prepare(home);
    }

    private Outcome sh(String commands) throws Exception {
        return new Cli(folder)
                .sh("set -e; PATH=\"${JUXTA%/*}:$PATH\"; export MAVEN_OPTS='-XX:TieredStopAtLevel=1 -Duser.home=" + home
                        + "'\n" + commands);
    }

    private String succeed(String commands) throws Exception {
        Outcome outcome = sh(commands);
        assertThat(outcome.status())
                .as("%s%n%s%n%s", commands, outcome.out(), outcome.err())
                .isZero();
        return outcome.out();
    }

    /** A block with a path is a file to save, and a block of text is what the commands before it print. */
    @Test
    void theTutorialWorksAsItIsWritten() throws Exception {
        String page = Files.readString(TUTORIAL);
        String printed = "";
        int compared = 0;
        for (MatchResult block : BLOCK.matcher(page.substring(0, page.indexOf("\n## ", page.indexOf("## Tutorial"))))
                .results()
                .toList()) {
            if (!block.group(2).isEmpty()) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            } else if (block.group(1).equals("sh")) {
                printed = succeed(block.group(3));
            } else {
                assertThat(printed.lines())
                        .containsExactlyElementsOf(block.group(3).lines().toList());
                compared++;
            }
        }

        assertThat(compared).isPositive();
        assertThat(folder.resolve("9d-spa/target/surefire-reports/org.example.MyModelTest.txt"))
                .content()
                .contains("Tests run: 11, Failures: 0");
        assertThat(folder.resolve("plugins")).isEmptyDirectory();
    }

    @Test
    void everyTemplateBuildsKeepsTheLawsAndWorks() throws Exception {
        Cli cli = new Cli(folder);
        cli.pipe("""
                plugin new relation size
                plugin new miner '1st' --out 'a miner'
                plugin new reader class
                plugin new extractor glow
                plugin new descriptor shade
                plugin new relation cover
                """).lines();
        Path broken = folder.resolve("cover/src/main/java/org/example/MyModel.java");
        Files.writeString(broken, Files.readString(broken).replace("a.area() > ratio", "a.area() >= ratio"));
        Files.delete(folder.resolve("cover/src/test/java/org/example/MyModelTest.java"));
        cli.file("pom.xml", """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>all</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>
                  <modules><module>size</module><module>a miner</module><module>class</module>
                    <module>glow</module><module>shade</module><module>cover</module></modules>
                </project>
                """);
        assertThat(succeed("cp -R size/.mvn . && mvn -B package"))
                .contains("MyModelTest", "MyMinerTest", "MyReaderTest", "MyExtractorTest", "MyDescriptorTest");
        ImageIO.write(
                new BufferedImage(4, 3, BufferedImage.TYPE_BYTE_GRAY),
                "png",
                folder.resolve("black.png").toFile());
        cli.file("street.boxes", "a.jpg person 10 10 50 120\na.jpg tie 25 30 35 60\n");

        assertThat(cli.pipe("""
                plugin check size/target/size.jar --set 'ratio=3'
                plugin check 'a miner/target/1st.jar' --seed 5
                plugin check class/target/class.jar --sample street.boxes
                plugin check glow/target/glow.jar
                plugin check shade/target/shade.jar
                """).lines())
                .hasSizeGreaterThan(40)
                .allMatch(line -> line.startsWith("ok "))
                .map(line -> line.split(" +", -1)[1])
                .containsOnly("relation", "miner", "reader", "extractor", "descriptor");
        checkFindsTheBrokenModel(cli);
        assertThat(String.join("\n", cli.pipe("""
                plugin install size/target/size.jar
                plugin install 'a miner/target/1st.jar'
                plugin install class/target/class.jar
                plugin install glow/target/glow.jar
                plugin install shade/target/shade.jar
                describe black.png --descriptor shade --shades 3 --format csv
                scenes black.png --extractor glow --bright 0 --format csv
                relate street.boxes --model size --format csv
                patterns street.boxes --model none --miner '1st' --min-support 1 --format count
                """).lines()))
                .contains("larger-than", "bright,0,0,4,3", "shade 1 of 3")
                .endsWith("\n3");
    }

    private void checkFindsTheBrokenModel(Cli cli) throws Exception {
        Path jar = folder.resolve("cover/target/cover.jar");
        Outcome check = cli.run("plugin", "check", jar.toString(), "--seed", "42");
        check.assertFailure(1, "cover.jar", "1 of 10 laws broken", "relation cover");
        assertThat(check.out())
                .contains("BROKEN  relation cover gives the converse", "seed:    42", "1: A box (0, 0, 0, 0)");

        Files.write(folder.resolve("cut.jar"), Arrays.copyOf(Files.readAllBytes(jar), 500));
        cli.run("plugin", "check", "cut.jar").assertFailure(2, "cut.jar", "truncated");

        try (LiveRuntime runtime = new LiveRuntime(folder.resolve("plugins"));
                Job running = new Job()) {
            runtime.juxta().model(Choice.of("cover"), new SceneBuilder().build(), running);
            int bundles = runtime.context().getBundles().length;

            runtime.service(Authoring.class)
                    .check(
                            jar,
                            new Authoring.Trial(1, Optional.empty(), Arguments.NONE, List.of(), Duration.ofMinutes(5)),
                            new Job());

            // The job holds the built-in of the same name, and would have been stopped had the jar replaced it.
            running.check();
            assertThat(runtime.context().getBundles()).hasSize(bundles);
            assertThat(runtime.juxta().extensions())
                    .allMatch(info -> info.source().equals(ExtensionInfo.BUILT_IN));
        }
    }

    @Test
    void pluginNewRefusesBadNamesAndOverwritesNothing() throws Exception {
        Cli cli = new Cli(folder);
        cli.file("README.md", "mine");

        cli.run("plugin", "new", "relation", "near", "--out", ".").assertFailure(2, "README.md", "not be overwritten");
        cli.run("plugin", "new", "relation", "near", "--out", "README.md/near").assertFailure(2, "README.md", "exists");
        cli.run("plugin", "new", "relation", "../Near").assertFailure(2, "lower-case", "../Near");
        cli.run("plugin", "new", "model", "near").assertFailure(2, "unknown kind 'model'", "relation");

        assertThat(folder.resolve("README.md")).hasContent("mine");
        assertThat(folder).isDirectoryNotContaining("glob:**/{pom.xml,src,repository,near}");
    }
}
