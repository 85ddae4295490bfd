package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.plugins.tiff.TIFFTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Window;
import org.juxta.testkit.junit.Fuzzer;

/** Damaged files of each kind give pixels, or one line that names them. */
class MutationTest {
    private static final int[] VALUES = new Random(1).ints(24, 0, 3000).toArray();
    /** Larger images are read in part, as a damaged header can make any file a large one. */
    private static final int WINDOW = 64;

    @TempDir
    Path folder;

    private final List<Path> samples = new ArrayList<>();

    private Path next(String ending) {
        samples.add(folder.resolve(samples.size() + "." + ending));
        return samples.get(samples.size() - 1);
    }

    private void fuzz() throws IOException {
        Fuzzer.files(samples, file -> {
            try {
                read(new ImageFiles().list(file, Arguments.NONE, new Job(1, Progress.UNHEARD)));
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageStartingWith(file + ": ").hasMessageNotContaining("Exception");
                throw refusal;
            }
        });
    }

    private static void read(ImageSet set) {
        Rendering rendering = set.rendering();
        for (ImageEntry entry : set.images()) {
            set.read(entry, image -> {
                Window corner = new Window(0, 0, Math.min(WINDOW, image.width()), Math.min(WINDOW, image.height()));
                image.pixels(corner, rendering);
                image.samples(corner, 0);
                image.mapTransform();
            });
        }
    }

    @Test
    void dicom() throws IOException {
        Dicom frame = new Dicom()
                .items(0x00209113, new Dicom().with(Dicom.POSITION, "0\\0\\4"))
                .items(0x00289145, new Dicom().with(Dicom.SLOPE, "2"));
        for (String syntax : List.of(Dicom.IMPLICIT, Dicom.EXPLICIT, Dicom.BIG_ENDIAN)) {
            Dicom.of(4, 3, VALUES)
                    .with(Dicom.FRAMES, "2")
                    .with(Dicom.ORIENTATION, "0\\1\\0\\-1\\0\\0")
                    .with(Dicom.CENTRE, "40")
                    .with(Dicom.WIDTH, "400")
                    .items(0x52009230, frame, frame)
                    .write(next("dcm"), syntax);
        }
        Dicom.of(2, 1, 11, 10)
                .with(Dicom.PHOTOMETRIC, "PALETTE COLOR")
                .words(0x00281101, 2, 10, 16)
                .words(0x00281201, 0, 9)
                .words(0x00281202, 9, 0)
                .words(0x00281203, 0, 0)
                .write(next("dcm"), Dicom.EXPLICIT);
        Dicom.of(3, 1, 0, 5, 6)
                .items(0x00283000, new Dicom().words(0x00283002, 2, 5, 16).words(0x00283006, 300, 900))
                .write(next("dcm"), Dicom.EXPLICIT);
        Dicom.of(3, 1).fragments(Dicom.runLengths()).write(next("dcm"), Dicom.IMPLICIT + ".5");
        Dicom.of(4, 1).fragments(Dicom.losslessJpeg()).write(next("dcm"), Dicom.IMPLICIT + ".4.70");
        fuzz();
    }

    @Test
    void nifti() throws IOException {
        double[][] affine = {{0, 1, 0}, {-1, 0, 0}, {0, 0, 3}};
        byte[] first = Nifti.of(1, ByteOrder.LITTLE_ENDIAN, new int[] {2, 3, 4}, affine, VALUES);
        Files.write(next("nii"), first);
        Files.write(next("nii"), Nifti.of(2, ByteOrder.BIG_ENDIAN, new int[] {2, 3, 2, 2}, affine, VALUES));
        Files.write(next("nii.gz"), Nifti.gzip(first));
        fuzz();
    }

    @Test
    void tiff() throws IOException {
        double[] values = Arrays.stream(VALUES).asDoubleStream().toArray();
        for (String compression : List.of("", "LZW", "PackBits", "Deflate")) {
            new Tiff()
                    .page(DataBuffer.TYPE_USHORT, 4, 2, 3, values)
                    .coded(compression, compression.equals("Deflate"))
                    .write(next("tif"));
        }
        new Tiff()
                .page(DataBuffer.TYPE_FLOAT, 3, 1, 1, 1, 2, -9)
                .nodata("-9")
                .tag(33550, TIFFTag.TIFF_DOUBLE, new double[] {30, 20, 0})
                .tag(33922, TIFFTag.TIFF_DOUBLE, new double[] {1, 1, 0, 50, 70, 0})
                .tag(34735, TIFFTag.TIFF_SHORT, new char[] {1, 1, 0, 1, 3072, 0, 1, 32621})
                .page(DataBuffer.TYPE_BYTE, 3, 1, 1, 255, 0, 255)
                .tag(254, TIFFTag.TIFF_LONG, new long[] {4})
                .write(next("tif"));
        new Tiff()
                .page(Fixtures.noise(9, 4, BufferedImage.TYPE_BYTE_BINARY))
                .coded("CCITT T.6", false)
                .write(next("tif"));
        new Tiff()
                .page(Fixtures.noise(8, 8, BufferedImage.TYPE_3BYTE_BGR))
                .coded("JPEG", false)
                .write(next("tif"));
        fuzz();
    }

    @Test
    void pictures() throws IOException {
        for (String format : List.of("jpg", "png", "bmp", "gif")) {
            Files.write(next(format), Fixtures.encode(Fixtures.noise(5, 4, BufferedImage.TYPE_3BYTE_BGR), format));
        }
        Files.write(next("png"), Fixtures.encode(Fixtures.noise(5, 4, BufferedImage.TYPE_BYTE_BINARY), "png"));
        Files.write(next("png"), Fixtures.withOrientation(Files.readAllBytes(samples.get(1)), 6));
        Files.write(next("jpg"), Fixtures.withSegment(Files.readAllBytes(samples.get(0)), Fixtures.exif(6)));
        fuzz();
    }
}
