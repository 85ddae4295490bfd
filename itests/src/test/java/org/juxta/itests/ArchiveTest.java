package org.juxta.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.juxta.itests.Cli.Outcome;

/** The archive, unpacked in a read-only folder with blanks in its path, as a user who is not root. */
@Tag("heavy")
class ArchiveTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        MavenHome.prepare(folder);
        new Cli(folder)
                .sh("chmod 755 . && unzip -q '" + System.getProperty("juxta.archive")
                        + "' -d 'my programs' && mv 'my programs'/* 'my programs/juxta' && chmod -R a-w 'my programs'")
                .lines();
    }

    /** This JDK, and the others that the system has from 17 on. */
    static Stream<Path> jdks() throws IOException {
        Set<Path> jdks =
                new TreeSet<>(Set.of(Path.of(System.getProperty("java.home")).toRealPath()));
        for (File jdk : Objects.requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
            Path release = jdk.toPath().resolve("release");
            if (new File(jdk, "bin/javac").exists()
                    && Files.exists(release)
                    && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")) {
                jdks.add(jdk.toPath().toRealPath());
            }
        }
        return jdks.stream();
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void theDemoRunsAndAGeneratedPluginBuildsAndLoads(Path jdk) throws Exception {
        Path home = Files.createTempDirectory(folder, "a user");
        Cli cli = new Cli(home);
        // Root ignores permissions.
        String user = "set -e; chmod 777 .; export JAVA_HOME='" + jdk
                + "'; juxta() { $([ \"$(id -u)\" != 0 ] || echo setpriv --reuid 65534 --regid 65534 --clear-groups)"
                + " env -u XDG_CACHE_HOME HOME=\"$PWD\" '../my programs/juxta/bin/juxta' \"$@\"; }\n";

        Outcome demo = cli.sh(user + "juxta demo --out demo; juxta plugin new relation size");
        assertThat(demo.lines()).isNotEmpty();
        assertThat(demo.out() + demo.err()).doesNotContainIgnoringCase("warning");
        assertThat(home.resolve(".cache/juxta").toFile().listFiles())
                .singleElement()
                .matches(archive -> archive.length() > 1_000_000);

        Outcome built = cli.sh(
                user + "MAVEN_OPTS='-XX:TieredStopAtLevel=1 -Duser.home=" + folder + "' mvn -B -q -f size package");
        assertThat(built.status()).as(built.out()).isZero();
        assertThat(built.err()).doesNotContainIgnoringCase("warning");
        Outcome used = cli.sh(
                user + "juxta plugin install size/target/size.jar; juxta patterns demo/demo-boxes.csv --model size");
        assertThat(used.lines()).anyMatch(line -> line.contains("larger-than"));
        assertThat(used.err()).doesNotContainIgnoringCase("warning");
    }

    @Test
    void itHasTheNoticesOfEmbeddedLibrariesAndALauncherForWindows() {
        assertThat(folder.resolve("my programs/juxta/NOTICES.txt"))
                .content(UTF_8)
                .contains(
                        "com.twelvemonkeys.common:common-lang",
                        "Vivid Solutions",
                        "IOGP",
                        "metadata-extractor",
                        "xmpcore",
                        "snakeyaml-engine",
                        "proj4j-epsg",
                        "sqlite-jdbc")
                .doesNotContain("org.junit.", "org.apache.spark");
        assertThat(folder.resolve("my programs/juxta/bin/juxta.cmd"))
                .content(UTF_8)
                .contains("java.options", "\r\n");
    }
}
