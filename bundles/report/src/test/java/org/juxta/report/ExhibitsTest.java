package org.juxta.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Pixels;
import org.juxta.api.relation.Radius;
import org.juxta.api.report.Backdrops;
import org.juxta.api.report.Origin;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.imaging.ImageFiles;
import org.juxta.report.Exhibits.Exhibit;

class ExhibitsTest {
    private static final Origin ORIGIN = new Origin("juxta", "1", List.of(), List.of(), List.of());
    private static final Box BOX = new Box(20, 10, 60, 30);

    private final Job job = new Job();
    private final Album album = new Album();

    @TempDir
    Path folder;

    @Test
    void anObjectIsDrawnWhereItLiesOnAPictureThatIsStoredOnce() throws IOException {
        Exhibits exhibits = new Exhibits(album, image(new BufferedImage(1000, 500, BufferedImage.TYPE_INT_RGB)), job);
        Scene scene = scene(1000, 500, BOX);
        exhibits.of(scene, List.of(), Optional.empty(), "");

        Exhibit exhibit = exhibits.of(scene, List.of(0), Optional.empty(), "");

        assertThat(exhibit.marks().get(0).trace().path()).isEqualTo("M20 10 60 10 60 30 20 30z");
        assertThat(exhibit.view()).isZero();
        assertThat(pictures(page(exhibit))).singleElement().satisfies(picture -> {
            assertThat(picture.getWidth()).isEqualTo(512);
            assertThat(picture.getHeight()).isEqualTo(256);
        });
    }

    @Test
    void aResizedImageIsDrawnOnAndSaysSo() throws IOException {
        String page = drawnOn(100, 50, scene(200, 101, BOX));

        assertThat(pictures(page)).hasSize(1);
        assertThat(page).contains("image of 100 × 50, annotated as 200 × 101");
        assertThat(job.notes()).anyMatch(note -> note.contains("scaled"));
    }

    @Test
    void aTurnedImageIsNotDrawnOn() throws IOException {
        String page = drawnOn(100, 200, scene(200, 100, BOX));

        assertThat(pictures(page)).isEmpty();
        assertThat(page).contains("it is 100 × 200, but annotated as 200 × 100");
        assertThat(job.notes()).anyMatch(note -> note.contains("do not fit"));
    }

    @Test
    void anImageThatItsObjectsOverhangIsNotDrawnOn() throws IOException {
        String page = drawnOn(40, 80, scene(0, 0, BOX));

        assertThat(pictures(page)).isEmpty();
        assertThat(page).contains("objects lie outside it");
    }

    @Test
    void aBrokenImageCostsOnePicture() throws IOException {
        Backdrops backdrops = image(new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB));
        Files.writeString(folder.resolve("a.png"), "no picture");

        String page =
                page(new Exhibits(album, backdrops, job).of(scene(200, 100, BOX), List.of(0), Optional.empty(), ""));

        assertThat(page).contains(Album.UNREADABLE);
        assertThat(job.notes()).contains("pictures that cannot be read for the report: 1");
    }

    @Test
    void aLargeImageIsCutAroundTheObject() throws IOException {
        BufferedImage large = new BufferedImage(2400, 2400, BufferedImage.TYPE_BYTE_GRAY);
        large.createGraphics().fillRect(1500, 900, 60, 60);
        Scene scene = scene(2400, 2400, new Box(1500, 900, 1560, 960));

        Exhibit exhibit = new Exhibits(album, image(large), job).of(scene, List.of(0), Optional.empty(), "");

        BufferedImage picture = pictures(page(exhibit)).get(0);
        int x = (int) (exhibit.marks().get(0).x() * picture.getWidth() / 1000);
        int y = (int) (exhibit.marks().get(0).y() * picture.getWidth() / 1000);
        assertThat(picture.getRGB(x + 3, y + 3) & 0xFF).isGreaterThan(200);
        assertThat(picture.getRGB(x + 26, y + 26) & 0xFF).isGreaterThan(200);
        assertThat(picture.getRGB(x - 3, y - 3) & 0xFF).isLessThan(50);
    }

    @Test
    void aCrowdedSceneShowsTheNeighbourhood() {
        Box[] points = new Box[100_000];
        for (int at = 0; at < points.length; at++) {
            points[at] = Box.point(10 * (at % 400), 10 * Math.floorDiv(at, 400));
        }

        Exhibit exhibit = new Exhibits(album, Backdrops.NONE, job)
                .of(scene(4000, 2500, points), List.of(50_200), Optional.of(new Radius(20)), "");

        assertThat(exhibit.reach()).hasValueSatisfying(reach -> {
            assertThat(List.of(reach.x(), reach.y())).containsExactly(500L, 375L);
            assertThat(reach.radius()).isBetween(100L, 375L);
        });
        assertThat(Pattern.compile("\\dh0").matcher(page(exhibit)).results().count())
                .isBetween(40L, 200L);
    }

    @Test
    void picturesStopAtTheBudget() {
        for (int view = 0; view < 120; view++) {
            byte[] noise = new byte[512 * 512];
            new Random(view).nextBytes(noise);
            album.add(new Album.Draft(
                    "a", Album.canvas(1, 1), Optional.of(() -> new Pixels(512, 512, noise)), "", List.of()));
        }

        String page = page(Exhibit.plain(0, ""));

        assertThat(page.length()).isBetween(Album.PICTURE_BYTES - 300_000, Album.PICTURE_BYTES + 200_000);
        assertThat(page.indexOf(Album.OVER_BUDGET)).isGreaterThan(page.lastIndexOf("\"picture\":"));
        assertThat(job.notes()).anyMatch(note -> note.contains("left out"));
    }

    private String drawnOn(int width, int height, Scene scene) throws IOException {
        Backdrops backdrops = image(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB));
        return page(new Exhibits(album, backdrops, job).of(scene, List.of(0), Optional.empty(), ""));
    }

    private String page(Exhibit exhibit) {
        return album.page(exhibit, ORIGIN, job);
    }

    private Backdrops image(BufferedImage image) throws IOException {
        ImageIO.write(image, "png", folder.resolve("a.png").toFile());
        ImageSet set = new ImageFiles().list(folder, Arguments.NONE, job);
        return scene -> Optional.of(new Backdrops.Backdrop(set, set.images().get(0)));
    }

    /** A width of 0 leaves the size unknown. */
    private static Scene scene(int width, int height, Box... boxes) {
        SceneBuilder builder = new SceneBuilder();
        int scene = builder.scene("a.png");
        if (width > 0) {
            builder.size(scene, width, height);
        }
        for (int at = 0; at < boxes.length; at++) {
            builder.add(scene, builder.label("cell"), at, boxes[at]);
        }
        return builder.build().scene(0);
    }

    private static List<BufferedImage> pictures(String page) throws IOException {
        List<BufferedImage> pictures = new ArrayList<>();
        for (var found :
                Pattern.compile("base64,([^\"]+)").matcher(page).results().toList()) {
            pictures.add(
                    ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(found.group(1)))));
        }
        return pictures;
    }
}
