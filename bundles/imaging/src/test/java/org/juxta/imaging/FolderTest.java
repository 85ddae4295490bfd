package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Rendering;

class FolderTest {
    @TempDir
    Path folder;

    private Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    private static byte[] picture(String format) throws IOException {
        return Fixtures.encode(Fixtures.noise(40, 40, BufferedImage.TYPE_3BYTE_BGR), format);
    }

    @Test
    void junkIsIgnoredAndEqualNamesStayApart() throws IOException {
        for (String name :
                List.of(".DS_Store", "cats/._1.jpg", "cats/Thumbs.db", "README", "__MACOSX/1.jpg", "a.txt")) {
            write(name, new byte[200]);
        }
        assertThat(new ImageFiles().recognises(folder)).isFalse();
        assertThatThrownBy(() -> Fixtures.list(folder)).hasMessageContaining("holds no images");
        for (String name : List.of("my dogs/1.jpg", "cats/2.JPG", "cats/1.jpg")) {
            write(name, picture("jpg"));
        }
        assertThat(new ImageFiles().recognises(folder)).isTrue();
        ImageSet set = Fixtures.list(folder);
        assertThat(Fixtures.ids(set)).containsExactly("cats/1.jpg", "cats/2.JPG", "my dogs/1.jpg");
        assertThat(set.images().get(2).descriptors()).isEqualTo(Map.of("class", "my dogs"));
        assertThat(Fixtures.ids(Fixtures.list(folder.resolve("cats/2.JPG")))).containsExactly("2.JPG");
    }

    @Test
    void badFilesFailTheRunOrAreCountedOnce() throws IOException {
        write("a.png", picture("png"));
        write("b.png", new byte[0]);
        assertThatThrownBy(() -> readAll(Fixtures.list(folder))).hasMessageContainingAll("b.png", "empty");
        write("c.webp", new byte[9]);
        assertThatThrownBy(() -> Fixtures.list(folder)).hasMessageContainingAll("c.webp", "WebP");
        Job job = new Job();
        assertThat(readAll(new ImageFiles().list(folder, Arguments.NONE.with("skip-bad", true), job)))
                .isEqualTo(1);
        assertThat(job.notes()).containsExactly("bad files skipped: 1", "bad images skipped: 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpg", "png", "tif", "dcm", "nii", "nii.gz"})
    void aFileThatIsCutShortGivesOneLineWithItsName(String ending) throws IOException {
        byte[] whole = sample(ending);
        for (int length = 0; length < whole.length - 24; length += 1 + whole.length / 60) {
            Path file = write("cut." + ending, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> readAll(Fixtures.list(file)), "%d bytes", length)
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith(file + ": ")
                    .hasMessageNotContainingAny("\n", "null", "Exception");
        }
    }

    private byte[] sample(String ending) throws IOException {
        int[] values = new Random(1).ints(400, 0, 3000).toArray();
        double[][] affine = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        return switch (ending) {
            case "dcm" -> Files.readAllBytes(Dicom.of(20, 20, values).write(folder.resolve("whole"), Dicom.EXPLICIT));
            case "nii" -> Nifti.of(1, ByteOrder.LITTLE_ENDIAN, new int[] {10, 10, 4}, affine, values);
            case "nii.gz" -> Nifti.gzip(sample("nii"));
            default -> picture(ending);
        };
    }

    private static long readAll(ImageSet set) {
        Rendering rendering = set.rendering();
        return set.images().stream()
                .filter(entry -> set.read(entry, image -> image.pixels(rendering)))
                .count();
    }
}
