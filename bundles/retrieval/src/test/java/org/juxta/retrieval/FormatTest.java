package org.juxta.retrieval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;
import org.juxta.api.image.Window;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.retrieval.IndexChange;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.SimilarQuery;
import org.juxta.api.retrieval.Tile;

class FormatTest {
    private Desk desk;

    @BeforeEach
    void draw(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.draw(0, 3);
    }

    private void assertRefused(String cause) {
        assertThatThrownBy(() -> desk.ranking(desk.picture(0)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void everyChangedOrLostByteIsNoticed() throws IOException {
        desk.index(Choice.of("histogram").with("levels", 2));
        for (Path file : desk.indexFiles()) {
            byte[] sound = Files.readAllBytes(file);
            for (int at = 0; at < sound.length; at++) {
                byte[] changed = sound.clone();
                changed[at] ^= (byte) (1 << at % 8);
                Files.write(file, at % 10 == 9 ? Arrays.copyOf(sound, at) : changed);
                assertRefused("the index is damaged");
            }
            Files.write(file, sound);
        }
        assertThat(desk.ranking(desk.picture(0))).hasSize(3);
    }

    @Test
    void aSearchChecksWhatItReads() throws IOException {
        desk.index(Choice.of("histogram").with("levels", 2));
        Segment.Reference reference = Manifest.of(desk.index).segments().get(0);
        Path file = Segment.fileOf(desk.index, reference.number());
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 8 * reference.seal().blocks() - 1] ^= 1;
        Files.write(file, bytes);

        try (Segment segment = new Segment(desk.index, reference)) {
            Table table = segment.table();
            assertThat(table.column(0).size).isPositive();
            assertThatThrownBy(() -> table.column(table.entries().length - 1)).hasMessageContaining("checksum");
        }
    }

    @Test
    void aLostOrForeignSegmentIsDamageThatARebuildMends() throws IOException {
        desk.index(Desk.RULES);
        Path segment = desk.index.resolve("1.tiles");
        byte[] old = Files.readAllBytes(segment);
        Files.delete(segment);
        assertRefused("1.tiles is missing");
        assertThatThrownBy(() -> desk.index(Desk.RULES)).hasMessageContaining("damaged");

        Rasters.picture(desk.picture(1), 1, 77);
        desk.rebuild(Desk.RULES);
        assertThat(desk.ranking(desk.picture(0))).hasSize(3);
        Files.write(segment, old);
        assertRefused("the index is damaged");
    }

    @Test
    void otherFormatsAreToldApart() throws IOException {
        desk.index(Desk.RULES);
        for (int format : new int[] {0, Manifest.FORMAT + 1}) {
            try (FileChannel file = FileChannel.open(desk.index.resolve(Manifest.NAME), StandardOpenOption.WRITE)) {
                file.write(Manifest.header(format));
            }
            assertRefused(format == 0 ? "too old" : "too new");
        }
    }

    /** The fixture is of these pictures and this map, in windows of 16 pixels. Never make it again. */
    @Test
    void formatOneStillOpensAndGrows() throws IOException {
        Path map =
                Rasters.map(desk.images.resolve("map.tif"), 32, 16, 3, (x, y, band) -> 1000 + x * x * (band + 1) + y);
        desk.index(desk.images, new IndexRequest(Desk.RULES, OptionalInt.of(16), OptionalInt.empty(), false));
        List<String> expected = desk.ranking(desk.picture(0));
        takeFixture("rules");

        assertThat(desk.ranking(desk.picture(0))).hasSize(5).isEqualTo(expected);
        Matches.Hit hit = desk.similar(
                        new SimilarQuery(List.of(map), Optional.of(new Window(16, 0, 16, 16)), Desk.RULES, 1, 0))
                .hits()
                .get(0);
        assertThat(hit.distance()).isZero();
        assertThat(hit.tile().corners()).contains(new Tile.Place(500_160, 4_600_000));
        desk.draw(3, 4);
        assertThat(desk.index(Choice.DEFAULT)).isEqualTo(new IndexChange(1, 0, 0, 4, 5, 6));
    }

    /** If this fails, a descriptor has changed its vectors, and users would have to make their indexes again. */
    @ParameterizedTest
    @ValueSource(strings = {"histogram", "color-moments", "gabor", "dt-cwt", "neighbour-rules"})
    void formatOneOfEachDescriptorStillAnswers(String descriptor) throws IOException {
        desk.index(Choice.of(descriptor));
        SimilarQuery query = SimilarQuery.of(desk.picture(0), 3);
        List<Matches.Hit> expected = desk.similar(query).hits();
        takeFixture(descriptor);

        assertThat(desk.similar(query).hits()).hasSize(3).zipSatisfy(expected, (hit, fresh) -> {
            assertThat(hit.image()).isEqualTo(fresh.image());
            assertThat(hit.distance()).isCloseTo(fresh.distance(), within(1e-4));
        });
    }

    private void takeFixture(String descriptor) throws IOException {
        for (String name : List.of("1.tiles", Manifest.NAME)) {
            Files.copy(
                    Path.of("src/test/resources/format-1", descriptor, name),
                    desk.index.resolve(name),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
