package org.juxta.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.store.Stores;
import org.juxta.api.store.Stores.Addition;

class ImagesTest {
    private Bench bench;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void skipsWhatItHasAndReplacesWhatChanged() throws IOException {
        bench.picture("in/cats/2.bmp", 1);
        bench.picture("in/cats/3.bmp", 2);
        assertThat(bench.add("in")).isEqualTo(new Addition(2, 0, 0, 2));

        bench.picture("in/cats/1.png", 3);
        bench.picture("in/dogs/1.png", 4);
        bench.picture("in/cats/2.bmp", 1);
        Path changed = bench.folder.resolve("in/cats/3.bmp");
        FileTime before = Files.getLastModifiedTime(changed);
        bench.picture("in/cats/3.bmp", 5);
        Files.setLastModifiedTime(changed, before);

        assertThat(bench.add("in")).isEqualTo(new Addition(2, 1, 1, 4));
        assertThat(bench.notes).contains("replaced cats/3.bmp, which has changed");
        assertThat(bench.add("in/dogs")).isEqualTo(new Addition(0, 0, 1, 4));
        assertThat(bench.add("in/cats/../cats/1.png")).isEqualTo(new Addition(0, 0, 1, 4));
        assertThat(bench.extracted).hasValue(5);
        assertThat(bench.stored()).isEqualTo(bench.direct("in")).contains("class=dogs", "grey-5", "finished=4x2");
    }

    @Test
    void equalNamesInTwoFoldersAreTwoImages() throws IOException {
        bench.picture("in/day2/1.png", 1);
        bench.picture("in/day2/2.png", 9);
        bench.picture("in/day1/1.png", 2);
        bench.picture("in/day1/2.png", 9);
        bench.add("in/day2");
        assertThat(bench.stored()).isEqualTo(bench.direct("in/day2"));

        assertThat(bench.add("in/day1")).isEqualTo(new Addition(2, 0, 0, 4));
        assertThat(bench.stored()).isEqualTo(bench.direct("in"));
    }

    @Test
    void followsAMovedFolderAndKeepsTheImagesOfDeletedFiles() throws IOException {
        bench.picture("in/1.png", 1);
        bench.picture("in/stack.tif", 2, 3);
        bench.add("in");
        Files.move(bench.folder.resolve("in"), bench.folder.resolve("archive"));

        assertThat(bench.add("archive")).isEqualTo(new Addition(0, 0, 3, 3));
        String whole = bench.direct("archive");
        Files.delete(bench.folder.resolve("archive/1.png"));
        bench.add("archive");

        assertThat(bench.notes).contains("images that stay in the store, though the input no longer gives them: 1");
        assertThat(bench.stored()).isEqualTo(whole);
    }

    @Test
    void volumesKeepTheirOrderAndLoseTheSlicesThatTheirFilesLost() throws IOException {
        bench.picture("in/a/stack.tif", IntStream.range(0, 70).toArray());
        bench.picture("in/b/stack.tif", 1, 2);
        bench.picture("in/b/flat.png", 1);
        bench.add("in/b");
        bench.add("in/a");
        assertThat(bench.stored()).isEqualTo(bench.direct("in")).endsWith("unit volume");

        bench.picture("in/a/stack.tif", 7, 8);
        assertThat(bench.add("in")).isEqualTo(new Addition(0, 2, 3, 5));
        assertThat(bench.stored()).isEqualTo(bench.direct("in"));
    }

    @Test
    void theFirstStretchServesLaterImages() throws IOException {
        bench.picture("in/plain.png", 1);
        bench.add("in");
        bench.picture("in/bright.png", 1000);
        bench.add("in");
        bench.picture("in/dim.png", 400);
        bench.picture("in/glaring.png", 60_000);
        bench.add("in");

        assertThat(bench.stored()).contains("grey-102 ");
        assertThat(bench.direct("in")).doesNotContain("grey-102 ");
    }

    @Test
    void usesTheRecordedSettingsAndRefusesOthers() throws IOException {
        Path legend = Files.writeString(bench.folder.resolve("legend"), "one");
        Arguments first = Arguments.NONE.with("side", 5).with("legend", legend);
        bench.picture("in/1.png", 1);
        bench.add("in", first);
        bench.picture("in/2.png", 2);
        bench.annotate("boxes", new SceneBuilder().build());

        assertRefused(
                () -> bench.add("in", Arguments.NONE.with("side", 2)),
                "made with --side 5, and this would add --side 2");
        assertRefused(() -> bench.add("in", Arguments.NONE.with("bands", 1)), "made with no --bands");
        assertRefused(
                () -> bench.add(
                        "in", new Stores.Request(Optional.empty(), Optional.of("other"), Arguments.NONE, false)),
                "with extractor locales");
        assertRefused(() -> bench.add("boxes"), "holds images");
        Files.writeString(legend, "two");
        assertRefused(() -> bench.add("in"), "other content in the file of --legend");

        Path copy = Files.writeString(bench.folder.resolve("copy"), "one");
        assertThat(bench.add("in", Arguments.NONE.with("legend", copy).with("skip-bad", true))
                        .added())
                .isOne();
        assertThat(bench.add("in", Arguments.NONE.with("side", "05")).unchanged())
                .isEqualTo(2);
        assertThat(bench.stored()).isEqualTo(bench.read(bench.folder.resolve("in"), first));
    }

    @Test
    void onlyTheLastStepCanBeChangedOnReading() throws IOException {
        bench.picture("in/1.png", 1);
        bench.add("in", Arguments.NONE.with("suffix", "a"));

        assertThat(bench.stored()).contains("finished=1x2a");
        assertThat(bench.read(bench.store, Arguments.NONE.with("suffix", "b"))).contains("finished=1x2b");
        assertRefused(() -> bench.read(bench.store, Arguments.NONE.with("side", 3)), "--side has no effect");
    }

    @Test
    void aBadImageLosesNoEarlierBatchAndNoEarlierVersion() throws IOException {
        for (int image = 100; image < 170; image++) {
            bench.picture("in/" + image + ".png", image);
        }
        Path bad = bench.folder.resolve("in/169.png");
        byte[] good = Files.readAllBytes(bad);
        Files.write(bad, Arrays.copyOf(good, 45));
        assertRefused(() -> bench.add("in"), "169.png");
        Files.write(bad, good);
        assertThat(bench.add("in")).isEqualTo(new Addition(6, 0, 64, 70));

        String whole = bench.direct("in");
        Files.write(bad, Arrays.copyOf(good, 45));
        bench.add("in", Arguments.NONE.with("skip-bad", true));
        assertThat(bench.stored()).isEqualTo(whole);
    }

    @Test
    void whileOneAddsASecondIsRefusedAndAReaderSeesWhatWasSaved() throws IOException {
        bench.picture("in/1.png", 1);
        bench.add("in");
        String before = bench.stored();
        bench.picture("in/2.png", 2);
        Bench second = new Bench(bench.folder);
        bench.whileExtracting = () -> {
            assertThatThrownBy(() -> second.add("in")).hasMessageContaining("another command is using the store");
            assertThat(second.stored()).isEqualTo(before);
        };

        assertThat(bench.add("in").added()).isOne();
    }

    private static void assertRefused(Runnable addition, String cause) {
        assertThatThrownBy(addition::run).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }
}
