package org.juxta.imaging;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Writes small DICOM files. Values are text, 16-bit numbers, bytes, or one or more items of a sequence. */
final class Dicom {
    static final String IMPLICIT = "1.2.840.10008.1.2";
    static final String EXPLICIT = IMPLICIT + ".1";
    static final String BIG_ENDIAN = IMPLICIT + ".2";
    static final int SERIES = 0x0020000E;
    static final int POSITION = 0x00200032;
    static final int ORIENTATION = 0x00200037;
    static final int PHOTOMETRIC = 0x00280004;
    static final int FRAMES = 0x00280008;
    static final int CENTRE = 0x00281050;
    static final int WIDTH = 0x00281051;
    static final int INTERCEPT = 0x00281052;
    static final int SLOPE = 0x00281053;
    static final int PIXELS = 0x7FE00010;

    private final Map<Integer, Object> values = new TreeMap<>();

    /** A grey image of 16 bits. */
    static Dicom of(int width, int height, int... pixels) {
        return new Dicom()
                .with(0x00080016, "1.2.840.10008.5.1.4.1.1.2")
                .with(0x00100010, "Doe^Jane")
                .with(0x00100020, "PATIENT77")
                .with(PHOTOMETRIC, "MONOCHROME2")
                .words(0x00280010, height)
                .words(0x00280011, width)
                .words(0x00280100, 16)
                .words(PIXELS, pixels);
    }

    /** The pixels 257, 258 and 259. */
    static byte[] runLengths() {
        ByteBuffer frame = ByteBuffer.allocate(70)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(2)
                .putInt(64)
                .putInt(66);
        return frame.position(64).put(new byte[] {-2, 1, 2, 1, 2, 3}).array();
    }

    /** Two fragments of 12 bits, with the codes 00, 01 and 10 for differences of 0, 1 and 2 bits: 0, 1, -3 and 2. */
    static byte[][] losslessJpeg() {
        return new byte[][] {
            HexFormat.of()
                    .parseHex("ffd8" + "ffc3000b0c0001000401011100" + "ffc40016000003" + "00".repeat(14) + "000102"),
            HexFormat.of().parseHex("ffda0008010100010000" + "1c57" + "ffd9")
        };
    }

    Dicom with(int tag, Object value) {
        values.put(tag, value);
        return this;
    }

    Dicom words(int tag, int... words) {
        return with(tag, words);
    }

    Dicom items(int tag, Dicom... items) {
        return with(tag, items);
    }

    /** Compressed pixels, after an empty table of offsets. */
    Dicom fragments(byte[]... fragments) {
        return with(PIXELS, fragments);
    }

    Path write(Path file, String syntax) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        out.position(128).put(new byte[] {'D', 'I', 'C', 'M'});
        new Dicom().with(0x00020010, syntax).put(out, true);
        put(
                out.order(syntax.equals(BIG_ENDIAN) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN),
                !syntax.equals(IMPLICIT));
        return Files.write(file, Arrays.copyOf(out.array(), out.position()));
    }

    private void put(ByteBuffer out, boolean explicit) {
        values.forEach((tag, value) -> {
            if (value instanceof String text) {
                String even = text.length() % 2 == 0 ? text : text + " ";
                head(out, tag, explicit ? "LO" : "", even.length()).put(even.getBytes(StandardCharsets.US_ASCII));
            } else if (value instanceof int[] words) {
                head(out, tag, explicit ? "OW" : "", 2 * words.length);
                Arrays.stream(words).forEach(word -> out.putShort((short) word));
            } else if (value instanceof byte[] bytes) {
                head(out, tag, explicit ? "OB" : "", bytes.length).put(bytes);
            } else if (value instanceof byte[][] fragments) {
                head(head(out, tag, "OB", -1), 0xFFFEE000, "", 0);
                Arrays.stream(fragments)
                        .forEach(
                                bytes -> head(out, 0xFFFEE000, "", bytes.length).put(bytes));
                head(out, 0xFFFEE0DD, "", 0);
            } else {
                head(out, tag, explicit ? "SQ" : "", -1);
                for (Dicom item : (Dicom[]) value) {
                    item.put(head(out, 0xFFFEE000, "", -1), explicit);
                    head(out, 0xFFFEE00D, "", 0);
                }
                head(out, 0xFFFEE0DD, "", 0);
            }
        });
    }

    private static ByteBuffer head(ByteBuffer out, int tag, String form, int length) {
        out.putShort((short) (tag >> 16)).putShort((short) tag).put(form.getBytes(StandardCharsets.US_ASCII));
        return switch (form) {
            case "" -> out.putInt(length);
            case "LO" -> out.putShort((short) length);
            default -> out.putShort((short) 0).putInt(length);
        };
    }
}
