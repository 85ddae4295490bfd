package org.juxta.extractor.locales;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.toolkit.geometry.Boxes;

/** How often the default settings give a locale where people marked something. */
@Tag("data")
class RealImagesTest {
    private static final Pattern WHITE_CELL =
            Pattern.compile("WBC.*?xmin>(\\d+).*?ymin>(\\d+).*?xmax>(\\d+).*?ymax>(\\d+)", Pattern.DOTALL);

    private final Path data = Path.of(System.getProperty("juxta.data"));
    private int marked;
    private int matched;

    private void count(boolean match) {
        marked++;
        matched += match ? 1 : 0;
    }

    private void require(SceneCollection scenes, double share, int mostLocales) {
        int most = scenes.scenes().stream().mapToInt(Scene::size).max().orElseThrow();
        System.out.printf("%d of %d matched; %s, at most %d an image%n", matched, marked, scenes, most);
        assertThat(marked).isGreaterThan(100);
        assertThat((double) matched / marked).isGreaterThanOrEqualTo(share);
        assertThat(most).isLessThanOrEqualTo(mostLocales);
    }

    @Test
    void whiteCellsHaveALocale() throws IOException {
        SceneCollection scenes = LocalesTest.read(data.resolve("bccd/JPEGImages"), Choice.DEFAULT);
        for (Scene scene : scenes.scenes()) {
            Matcher cells = WHITE_CELL.matcher(Files.readString(
                    data.resolve("bccd/Annotations/" + scene.id().replace(".jpg", ".xml"))));
            while (cells.find()) {
                double[] at = IntStream.rangeClosed(1, 4)
                        .mapToDouble(group -> Double.parseDouble(cells.group(group)))
                        .toArray();
                Box cell = new Box(at[0], at[1], at[2], at[3]);
                count(IntStream.range(0, scene.size()).anyMatch(object -> overlap(cell, scene.bounds(object)) >= 0.5));
            }
        }
        require(scenes, 0.9, 50);
    }

    private static double overlap(Box a, Box b) {
        double shared = Boxes.intersect(a, b) ? Boxes.sharedArea(a, b) : 0;
        return shared / (a.area() + b.area() - shared);
    }

    @Test
    void lesionsHaveALocale() throws IOException {
        SceneCollection scenes = LocalesTest.read(data.resolve("brain-mri/images"), Choice.DEFAULT);
        for (Scene scene : scenes.scenes()) {
            Raster mask = ImageIO.read(
                            data.resolve("brain-mri/masks/" + scene.id()).toFile())
                    .getRaster();
            int width = mask.getWidth();
            int[] lesion = IntStream.range(0, width * mask.getHeight())
                    .filter(at -> mask.getSample(at % width, at / width, 0) > 0)
                    .toArray();
            if (lesion.length > 0) {
                count(IntStream.range(0, scene.size())
                        .anyMatch(object -> dice((TileEnvelope) scene.shape(object), lesion) >= 0.5));
            }
        }
        require(scenes, 0.8, 15);
    }

    private static double dice(TileEnvelope envelope, int[] pixels) {
        int width = envelope.grid().width();
        int tile = envelope.grid().tile();
        long shared = IntStream.of(pixels)
                .filter(at -> envelope.has(at % width / tile, at / width / tile))
                .count();
        return 2 * shared / (envelope.area() + pixels.length);
    }
}
