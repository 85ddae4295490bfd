package org.juxta.itests.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.itests.Cli;

class ReportFileTest {
    private static final String PICTURE = "data:image/jpeg";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writePhotographs() throws IOException {
        cli = new Cli(folder);
        Kitchens.photograph(folder.resolve("private/secret.png"), 0);
        Kitchens.photograph(folder.resolve("set/photos/a.png"), 100);
        Kitchens.photograph(folder.resolve("usual/images/a.png"), 100);
        Files.createDirectories(folder.resolve("usual/annotations"));
    }

    private void table(String name, String... images) throws IOException {
        cli.file(
                name,
                Stream.of(images)
                        .map(image -> image + ",cat,10,10,50,50\n")
                        .collect(Collectors.joining("", "image,label,xmin,ymin,xmax,ymax\n", "")));
    }

    @Test
    void imagesAreFoundInTheirFolderAndNeverOutsideIt() throws Exception {
        Files.createSymbolicLink(folder.resolve("set/photos/link.png"), folder.resolve("private/secret.png"));
        Files.createSymbolicLink(folder.resolve("set/photos/door"), folder.resolve("private"));
        table("set/named.csv", "photos/a.png");
        table("usual/annotations/boxes.csv", "a");
        table("set/climbing.csv", "../private/secret.png", "photos/link.png");
        table("set/absolute.csv", folder.resolve("private/secret.png").toString(), "photos/door/secret.png");

        Cli.Outcome outcome = cli.pipe("""
                find set/named.csv cat --report named.html
                find set/named.csv cat --report again.html --threads 1
                find usual/annotations/boxes.csv cat --report usual.html
                find set/climbing.csv cat --report out1.html
                find set/climbing.csv cat --report out2.html --images set/photos
                find set/absolute.csv cat --report out3.html
                find set/absolute.csv cat --report out4.html --images set/photos
                """);

        assertThat(outcome.lines()).isNotEmpty();
        assertThat(outcome.err()).contains("outside their folder");
        assertThat(folder.resolve("usual.html")).content().contains(PICTURE);
        assertThat(Files.readString(folder.resolve("named.html")).replace("named.html", "again.html --threads 1"))
                .contains(PICTURE)
                .isEqualTo(Files.readString(folder.resolve("again.html")));
        for (int number = 1; number <= 4; number++) {
            assertThat(folder.resolve("out" + number + ".html"))
                    .content()
                    .contains("secret.png")
                    .doesNotContain(PICTURE, folder.toString());
        }
    }

    @Test
    void aBadPathFailsFirstAndNothingIsOverwritten() throws Exception {
        table("boxes.html", "a");
        cli.file("earlier.html", "earlier");

        cli.run("mine", "no-such-input.csv", "--report", "nowhere/r.html").assertFailure(2, "folder does not exist");
        cli.run("mine", "no-such-input.csv", "--report", "r.png").assertFailure(2, "must end in .html");
        cli.run("mine", "boxes.html", "--from", "table", "--report", "boxes.html")
                .assertFailure(2, "part of the input");
        cli.run("mine", "boxes.html", "--from", "table", "--report", "earlier.html", "--require", "dog")
                .assertFailure(2, "dog");

        assertThat(folder.resolve("boxes.html")).content().startsWith("image,label");
        assertThat(folder.resolve("earlier.html")).hasContent("earlier");
    }
}
