package org.juxta.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    @TempDir
    Path folder;

    private Path jar(String path, String... entries) throws IOException {
        Path jar = folder.resolve(path);
        Files.createDirectories(jar.getParent());
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(("text of " + entry).getBytes(UTF_8));
            }
        }
        return jar;
    }

    /** A library that inherits its licence, and a Juxta that embeds one of its classes. */
    private String noticesWith(String licences) throws IOException {
        jar("home/bundles/ours.jar", "org/juxta/Ours.class", "a/b/Used.class");
        Path library = jar("m2/a/b/lib/1/lib-1.jar", "a/b/Used.class", "a/b/Other.class", "META-INF/NOTICE");
        Files.writeString(
                library.resolveSibling("lib-1.pom"),
                "<project><parent><groupId>a</groupId><artifactId>top</artifactId><version>2</version></parent><groupId>a.b</groupId><artifactId>lib</artifactId></project>");
        Files.writeString(
                Files.createDirectories(folder.resolve("m2/a/top/2")).resolve("top-2.pom"),
                "<project><licenses>" + licences + "</licenses></project>");
        return Notices.of(folder.resolve("home"), List.of(library));
    }

    @Test
    void anEmbeddedLibraryGivesItsLicenceAndItsNotice() throws IOException {
        assertThat(noticesWith("<license><name>MIT</name></license>"))
                .contains("a.b:lib:1", "Licence: MIT", "text of META-INF/NOTICE");
    }

    @Test
    void theGplAndAMissingLicenceAreRefused() {
        for (String licences : List.of(
                "",
                "<license><name>GNU General Public License</name></license>",
                "<license><name>LGPL-2.1</name></license>")) {
            assertThatThrownBy(() -> noticesWith(licences)).hasMessageContaining("a.b:lib:1 cannot be shipped");
        }
    }

    @Test
    void aClassOfNoKnownLibraryIsRefused() throws IOException {
        jar("home/bundles/more.jar", "c/Stranger.class");
        assertThatThrownBy(() -> noticesWith("<license><name>MIT</name></license>"))
                .hasMessageContaining("c/Stranger.class");
    }
}
