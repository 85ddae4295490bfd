package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.image.ImageEntry;

class NiftiTest {
    /** Voxels toward the patient's left, back and head. Each holds its own number in that order. */
    private static final int[] BODY = {2, 3, 4};

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0,1,2", "0,2,1", "1,0,2", "1,2,0", "2,0,1", "2,1,0"})
    void everyWayToStoreABodyGivesTheSameSlices(int first, int second, int third) throws IOException {
        int[] axes = {first, second, third};
        int[] sizes = {BODY[first], BODY[second], BODY[third], 2};
        for (int mirrors = 0; mirrors < 8; mirrors++) {
            double[][] affine = new double[3][3];
            int[] values = new int[48];
            Arrays.setAll(values, at -> at / 24 * 24);
            for (int axis = 0, stride = 1; axis < 3; stride *= sizes[axis], axis++) {
                boolean mirrored = (mirrors & (1 << axis)) != 0;
                affine[axes[axis]][axis] = mirrored == (axes[axis] < 2) ? 1 : -1;
                for (int at = 0; at < values.length; at++) {
                    int index = at / stride % sizes[axis];
                    values[at] += (mirrored ? sizes[axis] - 1 - index : index) * new int[] {1, 2, 6}[axes[axis]];
                }
            }
            byte[] bytes = Nifti.of(
                    1 + mirrors % 2,
                    mirrors % 4 < 2 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                    sizes,
                    affine,
                    values);
            Path file = mirrors < 4
                    ? Files.write(folder.resolve("a.nii"), bytes)
                    : Files.write(folder.resolve("a.NII.GZ"), Nifti.gzip(bytes));
            List<ImageEntry> slices = Fixtures.list(file).images();
            assertThat(slices).hasSize(8);
            assertThat(slices.get(6).id()).isEqualTo(file.getFileName() + "#3t2");
            assertThat(slices.get(6).descriptors())
                    .isEqualTo(Map.of("volume", file.getFileName().toString()));
            assertThat(slices.stream()
                            .flatMapToDouble(slice -> Arrays.stream(Fixtures.samples(slice, 0)))
                            .toArray())
                    .isEqualTo(IntStream.range(0, 48)
                            .mapToDouble(value -> 2.0 * value - 1)
                            .toArray());
        }
    }

    @Test
    void thickSlicesAreCutAsTheyWereTakenAndLookLikeDicom() throws IOException {
        double[][] sagittal = {{5, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        Files.write(
                folder.resolve("a.nii"),
                Nifti.of(
                        1, ByteOrder.LITTLE_ENDIAN, new int[] {2, 2, 2}, sagittal, new int[] {0, 1, 2, 3, 4, 5, 6, 7}));
        Dicom.of(2, 2, 1, 5, 9, 13)
                .with(Dicom.ORIENTATION, "0\\-1\\0\\0\\0\\1")
                .write(folder.resolve("b.dcm"), Dicom.EXPLICIT);
        List<ImageEntry> images = Fixtures.list(folder).images();
        assertThat(Fixtures.samples(images.get(0), 0))
                .containsExactly(13, 9, 5, 1)
                .isEqualTo(Fixtures.samples(images.get(2), 0));
    }
}
