package org.juxta.imaging.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import org.juxta.api.image.Window;
import org.juxta.imaging.raster.BytePlane;
import org.juxta.imaging.raster.Bytes;
import org.juxta.imaging.raster.DeepPlane;
import org.juxta.imaging.raster.Limits;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.RecentBytes;
import org.juxta.imaging.raster.SampleType;

/** The strips or tiles of a page. */
final class Blocks {
    private static final int YCBCR = 6;
    /** Uncompressed strips are read in pieces of about this size, since a whole raster may be one strip. */
    private static final int PIECE_BYTES = 1 << 16;

    private final int width;
    private final int height;
    private final int bands;
    private final int bits;
    private final SampleType type;
    private final ByteOrder order;
    private final boolean tiled;
    private final int blockWidth;
    private final int storedHeight;
    private final int blockHeight;
    private final int samples;
    private final int predictor;
    private final Compression compression;
    private final double[] offsets;
    private final double[] lengths;

    Blocks(Tags tags, ByteOrder order) throws IOException {
        this.order = order;
        width = tags.integer(TIFF.TAG_IMAGE_WIDTH, 0);
        height = tags.integer(TIFF.TAG_IMAGE_HEIGHT, 0);
        bands = tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
        bits = tags.integer(TIFF.TAG_BITS_PER_SAMPLE, 1);
        type = type(tags.integer(TIFF.TAG_SAMPLE_FORMAT, 1), bits);
        samples = tags.integer(TIFF.TAG_PLANAR_CONFIGURATION, 1) == 1 ? bands : 1;
        compression =
                new Compression(tags, tags.integer(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1) == YCBCR && samples == 3);
        predictor = compression.predicts() ? tags.integer(TIFF.TAG_PREDICTOR, 1) : 1;
        tiled = tags.has(TIFF.TAG_TILE_WIDTH);
        blockWidth = tags.integer(TIFF.TAG_TILE_WIDTH, width);
        storedHeight = tiled
                ? tags.integer(TIFF.TAG_TILE_HEIGTH, 0)
                : Math.min(height, tags.integer(TIFF.TAG_ROWS_PER_STRIP, height));
        offsets = tags.numbers(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
        lengths = tags.numbers(tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
        if (Math.min(width, height) < 1
                || Math.min(blockWidth, storedHeight) < 1
                || Math.min(offsets.length, lengths.length) < (double) across() * down() * bands / samples) {
            throw new IOException("its directory of strips or tiles is incomplete");
        }
        int rowBytes = Limits.checkBytes((double) blockWidth * samples * type.bytes());
        boolean pieces = compression.isNone() && !tiled && down() == 1;
        blockHeight = pieces ? Math.max(1, PIECE_BYTES / rowBytes) : storedHeight;
        Limits.checkBytes((double) rowBytes * blockHeight);
    }

    private static SampleType type(int format, int bits) throws IOException {
        return switch (format) {
            case 1, 4 ->
                SampleType.of(SampleType.Kind.UNSIGNED, bits > 0 && bits <= 8 ? 8 : bits > 8 && bits < 16 ? 16 : bits);
            case 2 -> SampleType.of(SampleType.Kind.SIGNED, bits);
            case 3 -> SampleType.of(SampleType.Kind.FLOAT, bits);
            default -> throw new IOException("complex samples are not supported");
        };
    }

    private int across() {
        return (width - 1) / blockWidth + 1;
    }

    private int down() {
        return (height - 1) / storedHeight + 1;
    }

    private record Key(Blocks blocks, int plane, int column, int row) {}

    /** The values of one band in a window. Blocks that a sparse file leaves out hold {@code fill}. */
    Plane read(FileChannel file, RecentBytes recent, Window window, int band, double fill) throws IOException {
        int size = type.bytes();
        int step = samples * size;
        int plane = band / samples;
        byte[] bytes = new byte[type.isByte() ? (int) window.area() : 0];
        double[] values = new double[type.isByte() ? 0 : (int) window.area()];
        for (int row = window.y() / blockHeight; row <= (window.endY() - 1) / blockHeight; row++) {
            for (int column = window.x() / blockWidth; column <= (window.endX() - 1) / blockWidth; column++) {
                Key key = new Key(this, plane, column, row);
                byte[] block = recent.get(key, blockWidth * blockHeight * step, () -> load(file, key, fill));
                ByteBuffer data = ByteBuffer.wrap(block).order(order);
                int left = Math.max(window.x(), column * blockWidth);
                int count = Math.min(window.endX(), (column + 1) * blockWidth) - left;
                int top = row * blockHeight;
                for (int y = Math.max(window.y(), top); y < Math.min(window.endY(), top + blockHeight); y++) {
                    int from = ((y - top) * blockWidth + left % blockWidth) * step + band % samples * size;
                    int to = (y - window.y()) * window.width() + left - window.x();
                    if (type.isByte()) {
                        for (int x = 0; x < count; x++) {
                            bytes[to + x] = block[from + x * step];
                        }
                    } else {
                        for (int x = 0; x < count; x++) {
                            values[to + x] = type.value(data, from + x * step);
                        }
                    }
                }
            }
        }
        return type.isByte() ? new BytePlane(bytes) : new DeepPlane(values);
    }

    private byte[] load(FileChannel file, Key key, double fill) throws IOException {
        int top = key.row * blockHeight;
        int index = (key.plane * down() + top / storedHeight) * across() + key.column;
        BlockRows rows = new BlockRows(
                blockWidth, tiled ? blockHeight : Math.min(blockHeight, height - top), samples, bits, type, order);
        if (lengths[index] == 0) {
            return rows.filled(fill);
        }
        long offset = (long) offsets[index] + (long) (top % storedHeight) * rows.packedRowBytes();
        int length = compression.isNone() ? rows.packedBytes() : Limits.checkBytes(lengths[index]);
        if (offset + length > file.size()) {
            throw new EOFException();
        }
        ByteBuffer stored = ByteBuffer.allocate(length);
        Bytes.fill(stored, file, offset);
        return rows.restore(compression.expand(stored.array(), rows), predictor);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int bands() {
        return bands;
    }

    int bits() {
        return bits;
    }

    SampleType type() {
        return type;
    }

    boolean isLumaJpeg() {
        return compression.isLumaJpeg();
    }
}
