package org.juxta.retrieval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Stretch;
import org.juxta.api.image.Window;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.SimilarQuery;
import org.juxta.api.retrieval.Tile;

class WindowsTest {
    private Desk desk;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
    }

    /** No two windows are alike. The first 9 columns have no data. */
    private static int ground(int x, int y, int band) {
        return x < 9 ? 0 : 1000 + (band == 3 ? 70 * x : band == 1 ? 90 * y : (x * y * 37) % 3000);
    }

    private static IndexRequest windows(Choice descriptor, int side, int stride) {
        return new IndexRequest(descriptor, OptionalInt.of(side), OptionalInt.of(stride), false);
    }

    private static Tile tile(MapTransform transform) {
        return new Tile(Path.of("a.tif"), "", new Window(0, 0, 10, 10), false, Optional.of(transform));
    }

    @Test
    void aChipFindsItsWindowUnderTheStretchOfTheIndex() throws IOException {
        Rasters.map(desk.images.resolve("map.tif"), 45, 32, 4, WindowsTest::ground);
        Path chip = Rasters.map(desk.root.resolve("chip.tif"), 16, 16, 4, (x, y, band) -> ground(x + 29, y + 8, band));

        assertThat(desk.index(desk.images, windows(Desk.RULES.with("bands", "4,2,1"), 16, 8))
                        .tiles())
                .isEqualTo(4 * 3);
        assertThat(desk.notes).contains("tiles left out for lack of data: 3");
        List<Matches.Hit> hits = desk.similar(SimilarQuery.of(chip, 2)).hits();
        assertThat(hits.get(0).distance()).isZero();
        assertThat(hits.get(1).distance()).isPositive();
        assertThat(hits.get(0).tile().window()).isEqualTo(new Window(29, 8, 16, 16));
        assertThat(hits.get(0).tile().corners())
                .contains(new Tile.Place(500_290, 4_599_920), new Tile.Place(500_450, 4_599_760));

        assertThat(desk.notes).noneMatch(note -> note.contains("--region"));
        desk.similar(SimilarQuery.of(desk.images.resolve("map.tif"), 1));
        assertThat(desk.notes).anyMatch(note -> note.contains("--region"));
    }

    @Test
    void onlyLargeMapsAreCutByDefault() throws IOException {
        Rasters.map(desk.images.resolve("large.tif"), 1025, 2, 1, (x, y, band) -> 1 + x);
        Rasters.map(desk.images.resolve("small.tif"), 1024, 2, 1, (x, y, band) -> 1 + x);
        Rasters.write(desk.images.resolve("photo.tif"), 1025, 2, 1, 16, false, (x, y, band) -> x);
        assertThat(desk.index(Desk.RULES).tiles()).isEqualTo(5 + 1 + 1);
    }

    @Test
    void laterImagesShareTheStretchUntilTheIndexHasDoubled() throws IOException {
        Path first = Rasters.map(desk.images.resolve("a.tif"), 8, 8, 1, (x, y, band) -> 100 + x);
        Rasters.map(desk.images.resolve("b.tif"), 8, 8, 1, (x, y, band) -> 100 + y);
        desk.index(Desk.RULES);
        for (int high : new int[] {107, 9000}) {
            Rasters.map(desk.images.resolve(high + ".tif"), 8, 8, 1, (x, y, band) -> 9000);
            desk.index(Desk.RULES);
            assertThat(desk.similar(SimilarQuery.of(first, 1)).rendering().stretches())
                    .containsExactly(new Stretch(100, high));
        }
    }

    @Test
    void theSampleIsFilledWhereMostWindowsLackData() throws IOException {
        Rasters.map(desk.images.resolve("map.tif"), 64, 64, 3, (x, y, band) -> y < 60 ? 0 : 1 + x);
        desk.index(desk.images, windows(Desk.MEANS, 4, 4));
        assertThat(desk.means.learnedFrom).isEqualTo(12);
        assertThat(desk.means.described.get()).isEqualTo(16);
    }

    @Test
    void aRegionMustLieWithinItsExampleAndHaveData() throws IOException {
        Path map = Rasters.map(desk.images.resolve("map.tif"), 45, 32, 3, WindowsTest::ground);
        desk.index(Desk.RULES);
        Map.of(new Window(40, 0, 6, 6), "reaches beyond", new Window(0, 0, 6, 6), "no pixel has data")
                .forEach((region, cause) -> assertThatThrownBy(() ->
                                desk.similar(new SimilarQuery(List.of(map), Optional.of(region), Choice.DEFAULT, 1, 0)))
                        .hasMessageContainingAll("map.tif", cause));
    }

    /** The expected degrees are PROJ's. */
    @Test
    void footprintsAreInDegreesAndCounterclockwise() {
        for (int down : new int[] {-1000, 1000}) {
            List<Tile.Place> ring = desk.retrieval.footprint(
                    tile(new MapTransform(600_000, 1000, 0, 4_605_000 - 5 * down, 0, down, Optional.of("EPSG:32633"))));
            Tile.Place southWest = ring.stream()
                    .min(Comparator.comparingDouble(place -> place.x() + place.y()))
                    .orElseThrow();
            assertThat(southWest.x()).isCloseTo(16.19896629, within(1e-7));
            assertThat(southWest.y()).isCloseTo(41.54541366, within(1e-7));
            assertThat(ring.get((ring.indexOf(southWest) + 1) % 4).x()).isGreaterThan(southWest.x() + 0.1);
        }
    }

    @Test
    void aFootprintStaysSmallAcrossTheAntimeridian() {
        assertThat(desk.retrieval.footprint(
                        tile(new MapTransform(830_000, 1000, 0, 20_000, 0, -1000, Optional.of("EPSG:32660")))))
                .hasSize(4)
                .allMatch(place -> Math.abs(place.x() - 180) < 0.1);
        assertThat(desk.retrieval.footprint(tile(new MapTransform(-180, 36, 0, 90, 0, -18, Optional.of("EPSG:4326")))))
                .map(Tile.Place::x)
                .containsOnly(-180.0, 180.0);
    }

    @Test
    void anUnknownReferenceSystemGivesNoFootprint() {
        for (Optional<String> crs : List.of(Optional.<String>empty(), Optional.of("EPSG:1"))) {
            assertThat(desk.retrieval.footprint(tile(new MapTransform(0, 1, 0, 0, 0, -1, crs))))
                    .isEmpty();
        }
    }
}
