package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When {@code ./juxta} builds. A stand-in for Maven counts the builds and makes a launcher that echoes. */
class CheckoutLauncherTest {
    private static final String JUXTA = "PATH=\"$PWD/tools:$PATH\" ./link";
    private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2001-01-01T00:00:00Z"));

    @TempDir
    Path folder;

    private Cli cli;
    private Path checkout;

    @BeforeEach
    void makeACheckout() throws Exception {
        cli = new Cli(folder);
        checkout = folder.resolve("my checkout");
        for (String part : List.of(
                "bundles/a/src/main/java",
                "bundles/a/src/test",
                "features",
                "runtime",
                "scripts",
                "spark",
                "../tools")) {
            Files.createDirectories(checkout.resolve(part).normalize());
        }
        Files.createFile(checkout.resolve("pom.xml"));
        Files.createFile(checkout.resolve("bundles/a/src/main/java/A.java"));
        Files.copy(Path.of("../juxta"), checkout.resolve("juxta"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), checkout.resolve("juxta"));
        Path maven = cli.file("tools/mvn", """
                #!/bin/sh
                echo build | tee -a ../builds
                [ ! -e ../broken ] || exit 1
                bin=runtime/target/quick/juxta/bin
                mkdir -p $bin
                printf '#!/bin/sh\\necho "$1"\\n' >$bin/juxta
                chmod +x $bin/juxta
                """);
        assertThat(maven.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void twoFirstRunsShareOneSilentBuild() throws Exception {
        assertThat(cli.sh(JUXTA + " 'a b' & " + JUXTA + " c; wait").lines()).containsExactlyInAnyOrder("a b", "c");
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void onlyAChangeToMainSourcesBuildsAgain() throws Exception {
        runAndAge();
        Files.createFile(checkout.resolve("bundles/a/src/test/ATest.java"));
        runAndAge();
        assertThat(builds()).isEqualTo(1);

        Files.writeString(checkout.resolve("bundles/a/src/main/java/A.java"), "edited");
        runAndAge();
        Files.delete(checkout.resolve("bundles/a/src/main/java/A.java"));
        runAndAge();
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws Exception {
        Path broken = cli.file("broken", "");
        Cli.Outcome failed = cli.sh(JUXTA + " a");
        assertThat(failed.status()).isEqualTo(3);
        assertThat(failed.out()).isEmpty();

        Files.delete(broken);
        assertThat(cli.sh(JUXTA + " a").lines()).containsExactly("a");
    }

    /** Dates everything back, so that the next change is newer than the build on any file system. */
    private void runAndAge() throws Exception {
        assertThat(cli.sh(JUXTA + " a").lines()).containsExactly("a");
        try (Stream<Path> files = Files.walk(checkout)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, LONG_AGO);
            }
        }
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }
}
