package org.juxta.extractor.locales;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;
import org.juxta.imaging.ImageFiles;

/** The steps over a whole collection. */
class LocalesTest {
    @TempDir
    private static Path folder;

    /** Each image has a blue disc at about one place, and a red one that roams and is large in every other image. */
    @BeforeAll
    static void draw() throws IOException {
        for (int image = 0; image < 10; image++) {
            new Drawing(Drawing.GREEN, image)
                    .fill(Drawing.disc(50 + image % 3, 50 - image % 4, 36), Drawing.BLUE)
                    .fill(Drawing.disc(70 + 17 * image, 180, image % 2 == 0 ? 16 : 60), Drawing.RED)
                    .save(folder.resolve(image + ".png"));
        }
    }

    static SceneCollection read(Path input, Choice choice) {
        try (Job job = new Job()) {
            return Pipeline.of(new ImageFiles(), new Locales())
                    .extractor(choice, job)
                    .read(input);
        }
    }

    private static List<String> labels(Scene scene) {
        return IntStream.range(0, scene.size()).mapToObj(scene::labelName).toList();
    }

    @Test
    void whatEveryImageHasIsDroppedAsCommon() {
        assertThat(read(folder, Choice.DEFAULT).scenes())
                .hasSize(10)
                .allMatch(scene -> labels(scene).equals(List.of("red")));
        assertThat(read(folder, Choice.DEFAULT.with("keep-common", true)).labels())
                .containsExactly("blue", "green", "red");
    }

    @Test
    void theSummaryCountsImagesWhoseShapesAreTooSmallForTheTiles(@TempDir Path specks) throws IOException {
        for (int image = 0; image < 8; image++) {
            new Drawing(Drawing.GREEN, image)
                    .fill(Drawing.disc(40 + 22 * image, 100, image < 3 ? 7 : 20), Drawing.RED)
                    .save(specks.resolve(image + ".png"));
        }
        assertThat(summary(specks, Choice.DEFAULT))
                .contains("images without a locale (a lower --tile finds smaller areas): 3");
        assertThat(summary(specks, Choice.DEFAULT.with("tile", 4))).noneMatch(line -> line.contains("without"));
    }

    private static List<String> summary(Path input, Choice choice) {
        try (Job job = new Job()) {
            Pipeline.of(new ImageFiles(), new Locales()).extractor(choice, job).read(input);
            return job.notes();
        }
    }

    @Test
    void aSingleImageKeepsAll() {
        Scene scene = read(folder.resolve("1.png"), Choice.DEFAULT).scene(0);
        assertThat(labels(scene)).containsExactly("green", "red", "blue");
        assertThat(Integer.parseInt(scene.attributes(1).get("mass"))).isBetween(11_200, 11_400);
    }

    @Test
    void categoriesTellSmallFromLarge() {
        for (Scene scene : read(folder, Choice.DEFAULT.with("categories", 2)).scenes()) {
            assertThat(labels(scene)).containsExactly(scene.index() % 2 == 0 ? "red-1" : "red-2");
        }
        assertThat(read(folder.resolve("1.png"), Choice.DEFAULT.with("categories", 5))
                        .labels())
                .containsExactly("blue-1", "green-1", "red-1");
    }
}
