package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageSet;

class DicomTest {
    @TempDir
    Path folder;

    private Path write(Dicom dicom) throws IOException {
        return dicom.write(folder.resolve("IM0001"), Dicom.EXPLICIT);
    }

    @ParameterizedTest
    @ValueSource(strings = {Dicom.IMPLICIT, Dicom.EXPLICIT, Dicom.BIG_ENDIAN})
    void signedValuesOfTwelveBitsAreRescaled(String syntax) throws IOException {
        Dicom.of(3, 1, 0x0FFF, 0xF800, 0x1005)
                .words(0x00280101, 12)
                .words(0x00280103, 1)
                .with(Dicom.SLOPE, "2.5")
                .with(Dicom.INTERCEPT, "-10")
                .items(0x00089999, Dicom.of(1, 1, 7))
                .write(folder.resolve("1.2.840.77"), syntax);
        assertThat(Fixtures.samples(folder)).containsExactly(-12.5, -5130, 2.5);
    }

    @Test
    void monochrome1IsWindowedAfterRescalingAndInvertedOnce() throws IOException {
        Path file = write(Dicom.of(4, 1, 0, 1000, 1100, 4000)
                .with(Dicom.PHOTOMETRIC, "MONOCHROME1")
                .with(0x20500020, "INVERSE")
                .with(Dicom.INTERCEPT, "-1000")
                .with(Dicom.CENTRE, "128\\5")
                .with(Dicom.WIDTH, "256\\10"));
        assertThat(Fixtures.levels(Fixtures.pixels(file), 0)).containsExactly(255, 255, 155, 0);
    }

    @Test
    void aModalityTableReplacesValues() throws IOException {
        Dicom table = new Dicom().words(0x00283002, 2, 5, 16).words(0x00283006, 300, 900);
        assertThat(Fixtures.samples(write(Dicom.of(3, 1, 0, 5, 6).items(0x00283000, table))))
                .containsExactly(300, 300, 900);
    }

    @Test
    void aPaletteGivesColoursAndKeepsItsIndices() throws IOException {
        Path file = write(Dicom.of(2, 1, 11, 10)
                .with(Dicom.PHOTOMETRIC, "PALETTE COLOR")
                .words(0x00281101, 2, 10, 16)
                .words(0x00281201, 0, 0xFFFF)
                .words(0x00281202, 0x8080, 0)
                .words(0x00281203, 0, 0));
        assertThat(Fixtures.samples(file)).containsExactly(11, 10);
        assertThat(Fixtures.levels(Fixtures.pixels(file), 0)).containsExactly(255, 0);
        assertThat(Fixtures.levels(Fixtures.pixels(file), 1)).containsExactly(0, 128);
    }

    @Test
    void runLengthsAreExpanded() throws IOException {
        Dicom.of(3, 1).fragments(Dicom.runLengths()).write(folder.resolve("a.dcm"), Dicom.IMPLICIT + ".5");
        assertThat(Fixtures.samples(folder)).containsExactly(257, 258, 259);
    }

    @Test
    void losslessJpegMayComeInFragments() throws IOException {
        Dicom.of(4, 1).fragments(Dicom.losslessJpeg()).write(folder.resolve("a.dcm"), Dicom.IMPLICIT + ".4.70");
        assertThat(Fixtures.samples(folder)).containsExactly(2048, 2049, 2046, 2048);
    }

    /** Each is the picture 1 2 3 / 4 5 6 of an axial, coronal or sagittal plane. */
    @ParameterizedTest
    @CsvSource({
        "1 0 0 0 1 0, 3, 123456",
        "-1 0 0 0 1 0, 3, 321654",
        "0.1 0.99 0 0.99 -0.1 0, 2, 142536",
        "0 -1 0 1 0 0, 2, 415263",
        "1 0 0 0 0 -1, 3, 123456",
        "1 0 0 0 0 1, 3, 456123",
        "0 1 0 0 0 -1, 3, 123456",
        "0 0 1 0 -1 0, 2, 635241"
    })
    void slicesAreTurnedToOneOrientation(String cosines, int width, String stored) throws IOException {
        int[] pixels = stored.chars().map(digit -> digit - '0').toArray();
        Path file = write(Dicom.of(width, 6 / width, pixels).with(Dicom.ORIENTATION, cosines.replace(' ', '\\')));
        assertThat(Fixtures.samples(file)).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aSeriesIsAVolumeInOrderOfPositionAndNamesNoPatient() throws IOException {
        int[] heights = {10, -5, 2, 0};
        for (int index = 0; index < heights.length; index++) {
            Dicom.of(1, 1, 1)
                    .with(Dicom.SERIES, index == 3 ? "1.2.77.2" : "1.2.77.1")
                    .with(0x00200013, String.valueOf(index))
                    .with(Dicom.ORIENTATION, "-1\\0\\0\\0\\1\\0")
                    .with(Dicom.POSITION, "0\\0\\" + heights[index])
                    .write(folder.resolve("IM" + index), Dicom.IMPLICIT);
        }
        new Dicom()
                .with(0x00080016, "1.2.840.10008.5.1.4.1.1.88.11")
                .write(folder.resolve("report.dcm"), Dicom.EXPLICIT);
        Job job = new Job();
        ImageSet set = new ImageFiles().list(folder, Arguments.NONE, job);
        assertThat(Fixtures.ids(set)).containsExactly("IM1", "IM2", "IM0", "IM3");
        List<String> described = set.images().stream()
                .map(entry -> entry.descriptors().toString())
                .toList();
        assertThat(described).allMatch(text -> text.matches("\\{volume=series-[0-9a-f]{12}}"));
        assertThat(described.subList(0, 3)).containsOnly(described.get(0)).doesNotContain(described.get(3));
        assertThat(job.notes()).containsExactly("DICOM files without an image ignored: 1");
    }

    @Test
    void enhancedFramesHaveTheirOwnPlacesAndScales() throws IOException {
        Dicom shared = new Dicom().items(0x00209116, new Dicom().with(Dicom.ORIENTATION, "-1\\0\\0\\0\\1\\0"));
        ImageSet set = Fixtures.list(write(Dicom.of(2, 1, 1, 2, 3, 4)
                .with(Dicom.FRAMES, "2")
                .items(0x52009229, shared)
                .items(0x52009230, frame(9, 1), frame(4, 10))));
        assertThat(Fixtures.ids(set)).containsExactly("IM0001#2", "IM0001#1");
        assertThat(Fixtures.samples(set.images().get(0), 0)).containsExactly(40, 30);
    }

    private static Dicom frame(int height, int slope) {
        return new Dicom()
                .items(0x00209113, new Dicom().with(Dicom.POSITION, "0\\0\\" + height))
                .items(0x00289145, new Dicom().with(Dicom.SLOPE, String.valueOf(slope)));
    }

    @Test
    void refusalsNameTheirCause() {
        assertThatThrownBy(
                        () -> Fixtures.list(Dicom.of(1, 1, 1).write(folder.resolve("a.dcm"), Dicom.IMPLICIT + ".4.90")))
                .hasMessageContainingAll("a.dcm", "JPEG 2000");
        assertThatThrownBy(() -> Fixtures.list(write(Dicom.of(1, 1, 1).with(Dicom.FRAMES, "2000000000"))))
                .hasMessageContaining("fewer pixels");
        assertThatThrownBy(() -> Fixtures.list(write(Dicom.of(60_000, 60_000, 1))))
                .hasMessageContaining("limit of 100,000,000");
    }
}
