package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverlayTest {
    private static final int BLACK = 0xFF000000;

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeBoxesAndAPhotograph() throws IOException {
        cli = new Cli(folder);
        cli.file("boxes.csv", "image,label,xmin,ymin,xmax,ymax\na,cat,10,20,40,30\nlost,dog,1,1,2,2\n");
        photograph("photos/cats/a.jpg");
    }

    private void photograph(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        ImageIO.write(
                new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB),
                "jpg",
                folder.resolve(name).toFile());
    }

    @Test
    void aBoxIsDrawnWhereItLies() throws Exception {
        Cli.Outcome outcome = cli.sh("\"$JUXTA\" scenes boxes.csv --overlay drawn --images photos");
        assertThat(outcome.lines()).isNotEmpty();
        assertThat(outcome.err()).contains("overlays drawn: 1", "without a readable image to draw on: 1");
        BufferedImage drawn =
                ImageIO.read(folder.resolve("drawn/cats/a.jpg.png").toFile());
        assertThat(drawn.getWidth()).isEqualTo(640);
        assertThat(new int[] {drawn.getRGB(400, 250), drawn.getRGB(250, 300), drawn.getRGB(101, 190)})
                .doesNotContain(BLACK);
        assertThat(new int[] {drawn.getRGB(250, 250), drawn.getRGB(410, 250)}).containsOnly(BLACK);
    }

    @Test
    void nothingIsDrawnAmongTheImagesOrOnAGuess() throws Exception {
        cli.run("scenes", "boxes.csv", "--overlay", "drawn").assertFailure(2, "--images");
        cli.run("scenes", "boxes.csv", "--overlay", "photos/drawn", "--images", "photos")
                .assertFailure(2, "outside");
        photograph("photos/dogs/a.jpg");
        cli.run("scenes", "boxes.csv", "--overlay", "drawn", "--images", "photos")
                .assertFailure(2, "cats/a.jpg", "dogs/a.jpg");
        assertThat(folder.resolve("drawn")).doesNotExist();
        assertThat(folder.resolve("photos/drawn")).doesNotExist();
    }

    @Test
    void aStoreKnowsTheFolderOfItsImages() throws Exception {
        Cli.Outcome outcome = cli.pipe(
                "add s.store photos\nscenes s.store --overlay drawn\nscenes s.store --format csv --out photos/cats/a.jpg");

        assertThat(outcome.err())
                .contains("overlays drawn: 1", "a.jpg: this is an image, so it will not be overwritten");
        assertThat(folder.resolve("drawn/cats/a.jpg.png")).exists();
    }
}
