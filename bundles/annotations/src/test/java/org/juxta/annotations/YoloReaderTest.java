package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.annotations.yolo.YoloReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

class YoloReaderTest extends ReaderFixture {
    private static final String BOX = "0 0.5 0.5 0.2 0.4";

    @Override
    SceneReader reader() {
        return new YoloReader();
    }

    private static byte[] picture(String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(20, 10, BufferedImage.TYPE_INT_RGB), format, bytes);
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0 0.5 0.5 0.2 0.4                                   ; 40,30,60,70             ; 800
            0.0 0,5 5e-1 0.2 0.4 0.9                            ; 40,30,60,70 {score=0.9} ; 800
            0 0.1 0.1 0.5 0.1 0.1 0.5                           ; 10,10,50,50             ; 800
            0 0.1 0.1 0.5 0.1 0.1 0.5 0.9                       ; 10,10,50,50 {score=0.9} ; 800
            0 0.5 0.3 0.7 0.5 0.5 0.7 0.3 0.5                   ; 30,30,70,70             ; 800
            0 0 0 1 0 1 1 0 1 0 0                               ; 0,0,100,100             ; 10000
            0 0.5 0.5 0.2 0.4 0.5 0.4 2 0 0 0                   ; 40,30,60,70             ; 800
            0 0.5 0.5 0.2 0.4 0.5 0.4 1 0.55 0.6 1              ; 40,30,60,70             ; 800
            0 0.5 0.5 0.2 0.4 0.5 0.4 2 0.9                     ; 40,30,60,70 {score=0.9} ; 800
            0 0.5 0.5 1.0004 0.4                                ; 0,30,100,70             ; 4000
            0 0 0.3 0.2 0.5 0 0.7 -0.2 0.5                      ; 0,30,20,70              ; 400
            """)
    void readsEachKindOfRow(String row, String expected, long area) throws IOException {
        Path file = write("a.txt", "\uFEFF" + row + " \r\n\r\n");
        assertThat(reader().recognises(file)).isTrue();
        SceneCollection scenes = read(file, "image-size=100x100");
        assertThat(lines(scenes)).containsExactly("a 100,100 | 1 0 " + expected);
        assertThat(Math.round(scenes.scene(0).shape(0).area())).isEqualTo(area);
    }

    @Test
    void neverTakesATrackedBoxForATriangle() throws IOException {
        Path file = write("a.txt", BOX + " 0.93 1\n");
        refusal(file).hasMessageContainingAll("a.txt, line 1", "track", "--rows pose");
        assertThat(lines(file, "rows=pose")).containsExactly("a 1,1 | 1 0 0.4,0.3,0.6,0.7");
    }

    @Test
    void neverTakesAPoseWithoutFlagsForAPolygon() throws IOException {
        Path file = write("labels/a.txt", BOX + " 0.45 0.4 0.55 0.4 0.5 0.6\n");
        refusal(file).hasMessageContainingAll("a.txt, line 1", "--rows pose");
        assertThat(lines(file, "rows=pose")).containsExactly("a 1,1 | 1 0 0.4,0.3,0.6,0.7");
        assertThat(lines(file, "rows=polygon")).containsExactly("a 1,1 | 1 0 0.2,0.4,0.55,0.6");
        write("data.yaml", "kpt_shape: [3, 2]\nnames: [hand]\n");
        assertThat(lines(file)).containsExactly("a 1,1 | 1 hand 0.4,0.3,0.6,0.7");
    }

    @ParameterizedTest
    @CsvSource({
        "0 320 240 50 60,not pixels",
        "0 0.5 0.5 0.2,four numbers",
        "cat 0.5 0.5 0.2 0.4,whole number",
        "0 0.5 nan 0.2 0.4,not a number",
        "1 0.5 0.5 0.2 0.4,has no name",
        "0 0.5 0.5 0.2 0.4 17,no score"
    })
    void refusesABadRowUnlessToldToSkipIt(String row, String cause) throws IOException {
        write("classes.txt", "cat\n");
        write("a.txt", BOX);
        write("b.txt", "\n" + row);
        refusal(folder).hasMessageContainingAll("b.txt, line 2", cause);
        assertThat(lines(folder, "skip-bad")).containsExactly("a 1,1 | 1 cat 0.4,0.3,0.6,0.7", "b 1,1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            data.yaml          ; names: [x, 007] # two
            data.yaml          ; nc: 2/names:/  1: "007"/  0: x
            pets.yml           ; names:/- x/- 007
            obj.names          ; x/007
            labels/classes.txt ; x/007/
            """)
    void findsTheNames(String file, String text) throws IOException {
        write(file, text.replace("/", "\r\n"));
        Path labels = write("labels/train/a.txt", "1 0.5 0.5 1 1").getParent();
        for (Path input : List.of(folder, labels)) {
            assertThat(read(input).labels()).containsExactly("007");
        }
    }

    @Test
    void refusesNamesThatDisagreeUntilOneIsChosen() throws IOException {
        write("a.txt", BOX);
        write("classes.txt", "cat");
        Path yaml = write("data.yaml", "names: [dog]");
        refusal(folder).hasMessageContaining("--names");
        assertThat(read(folder, "names=" + yaml).labels()).containsExactly("dog");
        assertThat(reader().recognises(yaml)).isTrue();
        assertThat(read(yaml).labels()).containsExactly("dog");
    }

    @Test
    void countsEveryImageAndScalesToItsHeader() throws IOException {
        write("labels/train/a.txt", BOX);
        write("labels/train/b.txt", "");
        write("labels/val/a.txt", BOX + " 0.2");
        write("README.dataset.txt", "2 classes");
        for (String image : List.of("train/a.JPG", "train/b.png", "train/c.bmp", "val/a.tif", "../runs/plot.png")) {
            Files.write(write("images/" + image, ""), picture(image.substring(image.length() - 3)));
        }
        for (Path input : List.of(folder, folder.resolve("labels"))) {
            assertThat(lines(input, "min-score=0.3"))
                    .containsExactly(
                            "train/a 20,10 {split=train} | 1 0 8,3,12,7",
                            "train/b 20,10 {split=train}",
                            "val/a 20,10 {split=val}",
                            "train/c 20,10 {split=train}");
        }
    }

    @Test
    void countsTheImagesThatAListNames() throws IOException {
        write("obj_train_data/a.txt", BOX);
        write("train.txt", "data/obj_train_data/a.jpg\ndata/obj_train_data/b.jpg\n");
        assertThat(lines(folder)).containsExactly("a 1,1 | 1 0 0.4,0.3,0.6,0.7", "b 1,1");
    }

    @Test
    void takesTheSizeOfTheUprightImage() throws IOException {
        photograph("a.jpg", 6);
        assertThat(lines(write("a.txt", BOX))).containsExactly("a 10,20 | 1 0 4,6,6,14");
    }

    @Test
    void clipsAPolygonThatWasRepairedIntoSlivers() throws IOException {
        Path file = write("a.txt", "1 0.1 0.1 1.01 0.1 0.1 0.5 1 1.01 0.1 0.1 0.5 1 1.01 0.1 0.1 0.5");
        assertThat(read(file).scene(0).bounds(0).maxX()).isEqualTo(1);
    }

    @Test
    void knowsAPoseWithHiddenKeypointsByTheOtherRows() throws IOException {
        write("a.txt", BOX + " 0 0 0\n" + BOX + " 0.9 0.9 1\n");
        write("b.txt", BOX + " 0.5 0.5 2.000000\n");
        String box = " 0 0.4,0.3,0.6,0.7";
        assertThat(lines(folder)).containsExactly("a 1,1 | 1" + box + " | 2" + box, "b 1,1 | 1" + box);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            path: pets|train: images/train          ; a
            train: ../pets/images/train             ; a
            train: [pets/images/train]|val: missing ; a
            path: pets|train: list.txt              ; a
            train: /content/pets/images/train       ; cars/train/b pets/train/a
            """)
    void readsOnlyTheFoldersThatTheYamlNames(String settings, String ids) throws IOException {
        write("pets/labels/train/a.txt", BOX);
        write("pets/list.txt", "./images/train/a.jpg");
        write("cars/labels/train/b.txt", BOX);
        Path yaml = write("pets.yaml", settings.replace('|', '\n') + "\nnames: [cat]");
        assertThat(read(yaml).scenes()).extracting(Scene::id).containsExactly(ids.split(" ", -1));
    }

    @Test
    void followsNoYamlOutOfItsFolder() throws IOException {
        write("pets/labels/a.txt", BOX);
        write("settings/labels/b.txt", BOX);
        refusal(write("settings/pets.yaml", "path: ../pets\ntrain: images\nnames: [cat]"))
                .hasMessageContainingAll("outside its own folder", "--names");
    }

    @Test
    void neverMixesFractionsWithPixels() throws IOException {
        photograph("a.jpg", 1);
        write("a.txt", BOX);
        write("b.txt", BOX);
        refusal(folder).hasMessageContainingAll("b.txt", "--image-size");
        assertThat(lines(folder, "skip-bad")).containsExactly("a 20,10 | 1 0 8,3,12,7");
        assertThat(lines(folder, "image-size=10x10")).contains("b 10,10 | 1 0 4,3,6,7");
    }
}
