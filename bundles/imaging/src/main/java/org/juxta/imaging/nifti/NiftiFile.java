package org.juxta.imaging.nifti;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.juxta.api.image.Window;
import org.juxta.imaging.raster.BodyPlane;
import org.juxta.imaging.raster.Bytes;
import org.juxta.imaging.raster.Decoder;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Limits;
import org.juxta.imaging.raster.Part;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.RecentBytes;
import org.juxta.imaging.raster.SampleType;
import org.juxta.imaging.raster.Tone;
import org.juxta.toolkit.files.FileNames;

/** Cuts a volume, or each volume of a time series, into slices. */
public final class NiftiFile {
    /** Voxels this many times longer one way than any other show the plane in which a scan was taken. */
    private static final double THICK = 1.5;
    /** Gzip cannot be entered in the middle, so volumes are read in runs of about this many bytes. */
    private static final int RUN_BYTES = 64 << 20;

    private static final int BEST_GZIP_RATIO = 1032;

    private final Path file;
    private final RecentBytes recent;
    private final NiftiHeader nifti;
    private final SampleType type;
    private final int[] sizes;
    private final int volumeBytes;
    private final int volumes;
    private final int across;
    private final int axisX;
    private final int axisY;
    private final boolean reversed;
    private final Header header;

    private record Run(Path file, int firstVolume) {}

    private NiftiFile(Path file, RecentBytes recent) throws IOException {
        this.file = file;
        this.recent = recent;
        try (InputStream stream = open(file, 1024)) {
            nifti = new NiftiHeader(stream);
        }
        type = nifti.type();
        sizes = new int[] {nifti.size(0), nifti.size(1), nifti.size(2)};
        volumeBytes = Limits.checkBytes((double) sizes[0] * sizes[1] * sizes[2] * nifti.bands() * type.bytes());
        double count = (double) nifti.size(3) * nifti.size(4) * nifti.size(5) * nifti.size(6);
        if (nifti.dataOffset() + count * volumeBytes
                > (double) Files.size(file) * (isGzipped(file) ? BEST_GZIP_RATIO : 1)) {
            throw new EOFException();
        }
        volumes = (int) count;
        double[][] steps = nifti.steps();
        across = across(sizes, steps);
        axisX = across == 0 ? 1 : 0;
        axisY = across == 2 ? 1 : 2;
        BodyPlane plane = new BodyPlane(steps[axisX], steps[axisY]);
        reversed = plane.position(steps[across]) < 0;
        Tone tone = type.isByte() && nifti.rescale().isNone()
                ? Tone.Fixed.ofBits(Byte.SIZE, false)
                : new Tone.Deep(false, false);
        header = new Header(
                sizes[axisX], sizes[axisY], nifti.bands(), nifti.bands() == 4 ? 3 : Header.OPAQUE, tone, plane.turn());
    }

    public static List<Part> parts(Path file, RecentBytes recent) throws IOException {
        return new NiftiFile(file, recent).slices();
    }

    /** The axis to cut across: a flat one, else a thick one, else the one toward the head. Never by storage order. */
    private static int across(int[] sizes, double[][] steps) {
        double[] lengths = new double[3];
        Arrays.setAll(lengths, axis -> Math.hypot(Math.hypot(steps[axis][0], steps[axis][1]), steps[axis][2]));
        return IntStream.of(2, 1, 0)
                .boxed()
                .max(Comparator.<Integer, Boolean>comparing(axis -> sizes[axis] == 1)
                        .thenComparing(axis ->
                                lengths[axis] > THICK * Math.max(lengths[(axis + 1) % 3], lengths[(axis + 2) % 3]))
                        .thenComparingDouble(axis -> lengths[axis] > 0 ? Math.abs(steps[axis][2]) / lengths[axis] : 0))
                .orElseThrow();
    }

    private List<Part> slices() {
        List<Part> parts = new ArrayList<>();
        for (int time = 0; time < volumes; time++) {
            for (int slice = 0; slice < sizes[across]; slice++) {
                int volume = time;
                int stored = reversed ? sizes[across] - 1 - slice : slice;
                parts.add(Part.slice(
                        (slice + 1) + (volumes > 1 ? "t" + (time + 1) : ""), () -> new Slice(volume, stored)));
            }
        }
        return parts;
    }

    private static boolean isGzipped(Path file) {
        return FileNames.isGzipped(FileNames.name(file));
    }

    private static InputStream open(Path file, int buffer) throws IOException {
        InputStream stream = Files.newInputStream(file);
        try {
            return isGzipped(file) ? new GZIPInputStream(stream, buffer) : stream;
        } catch (IOException e) {
            stream.close();
            throw e;
        }
    }

    private byte[] run(int firstVolume, int count) throws IOException {
        try (InputStream stream = open(file, 1 << 16)) {
            stream.skipNBytes(nifti.dataOffset() + (long) firstVolume * volumeBytes);
            byte[] bytes = Bytes.exactly(stream, count * volumeBytes);
            if (firstVolume + count == volumes) {
                // Gzip's checksum is tested at the end of the stream.
                stream.transferTo(OutputStream.nullOutputStream());
            }
            return bytes;
        }
    }

    private final class Slice implements Decoder {
        private final int volume;
        private final int index;

        Slice(int volume, int index) {
            this.volume = volume;
            this.index = index;
        }

        @Override
        public Header header() {
            return header;
        }

        @Override
        public Plane[] read(Window window, int[] bands) throws IOException {
            int perRun = Math.max(1, RUN_BYTES / volumeBytes);
            int firstVolume = volume / perRun * perRun;
            int count = Math.min(perRun, volumes - firstVolume);
            ByteBuffer data = ByteBuffer.wrap(
                            recent.get(new Run(file, firstVolume), count * volumeBytes, () -> run(firstVolume, count)))
                    .order(nifti.order());
            int[] strides = {nifti.bands(), nifti.bands() * sizes[0], nifti.bands() * sizes[0] * sizes[1]};
            int first = (volume - firstVolume) * strides[2] * sizes[2]
                    + index * strides[across]
                    + window.x() * strides[axisX]
                    + window.y() * strides[axisY];
            return Arrays.stream(bands)
                    .mapToObj(band -> type.plane(
                            data, window.width(), window.height(), first + band, strides[axisX], strides[axisY]))
                    .map(nifti.rescale()::apply)
                    .toArray(Plane[]::new);
        }
    }
}
