package org.juxta.retrieval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.retrieval.IndexChange;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.SimilarQuery;
import org.juxta.api.retrieval.Workers;
import org.juxta.toolkit.files.FileNames;

class GrowthTest {
    private Desk desk;

    @BeforeEach
    void draw(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.draw(0, 9);
    }

    private void assertLikeANewIndex(Choice descriptor) {
        List<String> grown = desk.ranking(desk.picture(0));
        desk.rebuild(descriptor);
        assertThat(grown).isEqualTo(desk.ranking(desk.picture(0)));
    }

    @Test
    void followsNewChangedAndRemovedFiles() throws IOException {
        assertThat(desk.index(Desk.RULES)).isEqualTo(new IndexChange(9, 0, 0, 0, 9, 9));
        desk.draw(9, 11);
        Rasters.picture(desk.picture(4), 0, 99);
        Files.delete(desk.picture(5));

        assertThat(desk.index(Choice.DEFAULT)).isEqualTo(new IndexChange(2, 1, 1, 7, 10, 10));
        assertThat(desk.indexFiles()).hasSize(3);
        assertLikeANewIndex(Desk.RULES);
    }

    @Test
    void describesOnlyWhatIsNewUntilItHasDoubled() throws IOException {
        desk.index(Desk.MEANS);
        assertThat(desk.means.described.getAndSet(0)).isEqualTo(9);

        desk.draw(0, 17);
        assertThat(desk.index(Desk.MEANS)).isEqualTo(new IndexChange(8, 0, 0, 9, 17, 17));
        assertThat(desk.means.described.getAndSet(0)).isEqualTo(8);
        assertThat(desk.means.learnedFrom).isEqualTo(9);

        desk.draw(17, 18);
        assertThat(desk.index(Desk.MEANS)).isEqualTo(new IndexChange(1, 0, 0, 17, 18, 18));
        assertThat(desk.means.described.get()).isEqualTo(18);
        assertThat(desk.means.learnedFrom).isEqualTo(12);
        assertLikeANewIndex(Desk.MEANS);
    }

    @Test
    void followsAFolderThatHasMoved() throws IOException {
        desk.index(Desk.MEANS);
        List<String> before = desk.ranking(desk.picture(0));
        Path moved = Files.move(desk.images, desk.root.resolve("moved"));
        desk.means.described.set(0);

        assertThat(desk.index(moved, IndexRequest.of(Choice.DEFAULT))).isEqualTo(new IndexChange(0, 0, 0, 9, 9, 9));
        assertThat(desk.means.described.get()).isZero();
        assertThat(desk.ranking(moved.resolve("hue0/0.tif"))).isEqualTo(before);
    }

    @Test
    void keepsOtherFoldersEvenWhileTheyAreAway() throws IOException {
        desk.index(desk.images.resolve("hue0"), IndexRequest.of(Desk.MEANS));
        Path away = Files.move(desk.images.resolve("hue0"), desk.root.resolve("away"));

        assertThat(desk.index(desk.images.resolve("hue1"), IndexRequest.of(Choice.DEFAULT))
                        .tiles())
                .isEqualTo(6);
        assertThat(desk.notes).anyMatch(note -> note.contains("was not fitted anew"));
        Matches.Hit hit = desk.similar(
                        new SimilarQuery(List.of(away.resolve("3.tif")), Optional.empty(), Choice.DEFAULT, 1, 3))
                .hits()
                .get(0);
        assertThat(hit.image()).isEqualTo("hue0/3.tif");
        assertThat(hit.reasons()).isEmpty();
        assertThat(desk.notes).contains("hits without reasons, since their files have changed or gone: 1");

        Files.move(away, desk.images.resolve("hue0"));
        desk.index(desk.images.resolve("hue2"), IndexRequest.of(Choice.DEFAULT));
        assertThat(desk.means.learnedFrom).isEqualTo(9);
        assertLikeANewIndex(Desk.MEANS);
    }

    @Test
    void aBadFileChangesNothingUnlessItIsSkipped() throws IOException {
        Path bad = Files.writeString(desk.images.resolve("z.png"), "not a picture");
        assertThatThrownBy(() -> desk.index(Desk.RULES)).hasMessageContaining("z.png");
        assertThat(desk.index).doesNotExist();

        for (int added : new int[] {9, 0}) {
            assertThat(desk.index(Desk.RULES.with("skip-bad", true)).added()).isEqualTo(added);
            assertThat(desk.notes).contains("bad images skipped: 1");
        }
        List<Path> files = desk.indexFiles();
        desk.draw(9, 12);
        assertThatThrownBy(() -> desk.index(Desk.RULES)).hasMessageContaining(bad.toString());
        assertThat(desk.indexFiles()).isEqualTo(files);
        assertThat(desk.ranking(desk.picture(0))).hasSize(9);
    }

    @Test
    void refusesASecondWriterAndServesReadersMeanwhile() throws IOException {
        desk.index(Desk.MEANS);
        desk.draw(9, 10);
        desk.means.onTile = () -> {
            desk.means.onTile = () -> {};
            assertThatThrownBy(() -> desk.index(Desk.MEANS)).hasMessageContaining("another run is writing");
            assertThat(desk.ranking(desk.picture(0))).hasSize(9);
        };
        assertThat(desk.index(Desk.MEANS).tiles()).isEqualTo(10);
        assertThat(desk.means.described.get()).isEqualTo(11);
    }

    @Test
    void clearsUpAfterAKilledRun() throws IOException {
        Files.createDirectory(desk.index);
        for (String name : List.of("write.lock", "1.tiles", "juxta.index.draft")) {
            Files.writeString(desk.index.resolve(name), "half");
        }
        assertThatThrownBy(() -> desk.ranking(desk.picture(0))).hasMessageContaining("unfinished");

        desk.index(Desk.RULES);
        assertThat(desk.indexFiles()).map(FileNames::name).containsExactly("2.tiles", "juxta.index", "write.lock");
    }

    @Test
    void writesIntoNoOtherFolder() {
        assertThatThrownBy(() -> desk.run(job -> desk.retrieval.index(
                        desk.images, desk.images, IndexRequest.of(Desk.RULES), Optional.empty(), job)))
                .hasMessageContaining("this is not an index");
        assertThat(desk.images.toFile().list()).hasSize(3);
    }

    @Test
    void workersGiveTheSameIndex() {
        Workers backwards = (descriptor, recipe, files, job, answers) -> {
            for (int at = files.size() - 1; at >= 0; at--) {
                answers.accept(desk.retrieval.describe(recipe, List.of(files.get(at)), job));
            }
        };
        desk.run(job -> desk.retrieval.index(
                desk.index, desk.images, IndexRequest.of(Desk.MEANS), Optional.of(backwards), job));
        assertThat(desk.means.described.get()).isEqualTo(18);
        assertLikeANewIndex(Desk.MEANS);
    }

    @Test
    void keepsFullSegmentsAsTheyAre() throws IOException {
        Rasters.write(desk.images.resolve("a.tif"), 130, 130, 1, 8, false, (x, y, band) -> x + y);
        Choice histogram = Choice.of("histogram").with("levels", 2);
        desk.index(desk.images, new IndexRequest(histogram, OptionalInt.of(1), OptionalInt.empty(), false));
        desk.draw(9, 10);

        assertThat(desk.index(Choice.DEFAULT).tiles()).isEqualTo(130 * 130 + 10 * 144);
        assertThat(desk.indexFiles())
                .map(FileNames::name)
                .startsWith("1.tiles", "3.tiles")
                .hasSize(4);
    }
}
