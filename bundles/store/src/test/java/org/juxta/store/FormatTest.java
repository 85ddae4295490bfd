package org.juxta.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;

class FormatTest {
    private Bench bench;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    private void copy(String resource) throws IOException {
        try (InputStream in = FormatTest.class.getResourceAsStream("/" + resource)) {
            Files.copy(in, bench.store, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Users have such files. Never make this one anew, nor the next. */
    @Test
    void opensAStoreOfImagesOfVersion1() throws IOException {
        copy("images-1.store");
        String shapes = """
                  2: region polygon (0, 0, 6, 0, 6, 6, 0, 0) hole (3, 1, 5, 1, 5, 3, 3, 1) (8, 0, 9, 0, 9, 1, 8, 0)
                  3: tiles TileEnvelope{0, 1, 5} on TileGrid[width=12, height=8, tile=4] about 4.25, 3.5
                """;

        assertThat(bench.stored()).isEqualTo("""
                scene cats/1.png, 12 by 8 {class=cats, finished=3x5, volume=cats/1.png}
                  1: grey-255 box (0, 0.5, 5, 3) {é=ü}
                %1$sscene dogs/2.tif#1, 12 by 8 {class=dogs, finished=3x5, volume=dogs/2.tif}
                  1: grey-7 box (0, 0.5, 5, 3) {é=ü}
                %1$sscene dogs/2.tif#2, 12 by 8 {class=dogs, finished=3x5, volume=dogs/2.tif}
                  1: grey-8 box (0, 0.5, 5, 3) {é=ü}
                %1$sunit volume""".formatted(shapes));

        bench.picture("more/dim.png", 400);
        assertThat(bench.add("more").total()).isEqualTo(4);
        assertThat(bench.stored()).contains("grey-102 box (0, 0.5, 5, 3)");
    }

    @Test
    void opensAStoreOfAnnotationsOfVersion1() throws IOException {
        copy("annotations-1.store");

        assertThat(bench.stored()).isEqualTo("""
                scene z.jpg, size unknown {patient=p1}
                  007: cat
                  8: dog box (1, 2, 1, 2)
                scene a.jpg, 4 by 3 {patient=p2}
                unit patient""");
    }

    @Test
    void tellsWhyAFileCannotBeOpened() throws IOException, SQLException {
        bench.picture("in/1.png", 1);
        assertRefusedAfter("PRAGMA user_version = 2", "too new");
        assertRefusedAfter("PRAGMA user_version = 0", "too old");
        assertRefusedAfter("PRAGMA application_id = 0", "an SQLite database, but not a store");
        assertRefusedAfter("DROP TABLE settings", "corrupt");

        copy("images-1.store");
        Files.write(bench.store, Arrays.copyOf(Files.readAllBytes(bench.store), 5000));
        assertRefused("corrupt");

        copy("images-1.store");
        Files.writeString(
                bench.store, Files.readString(bench.store, ISO_8859_1).replace("grey-7", "grey-6"), ISO_8859_1);
        assertThatThrownBy(bench::stored).hasMessageContainingAll("corrupt", "dogs/2.tif#1");

        for (String text : List.of("image,label", "x")) {
            Files.writeString(bench.store, text);
            assertThatThrownBy(() -> bench.add("in")).hasMessageEndingWith("it is not a store");
            assertThat(bench.store).hasContent(text);
        }
    }

    private void assertRefusedAfter(String statement, String cause) throws IOException, SQLException {
        copy("images-1.store");
        bench.sql(statement);
        assertRefused(cause);
    }

    private void assertRefused(String cause) throws IOException {
        byte[] before = Files.readAllBytes(bench.store);
        assertThatThrownBy(bench::stored).isInstanceOf(InputException.class).hasMessageContaining(cause);
        assertThatThrownBy(() -> bench.add("in"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
        assertThat(bench.store).hasBinaryContent(before);
    }
}
