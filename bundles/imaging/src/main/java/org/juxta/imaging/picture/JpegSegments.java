package org.juxta.imaging.picture;

import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import org.juxta.imaging.raster.Turn;

/**
 * The segments before a JPEG's pixels. Colour profiles are turned into comments on the way: the JDK would apply them,
 * slowly and unlike GDAL and OpenCV, and fails on broken ones.
 */
final class JpegSegments {
    private static final int START_OF_SCAN = 0xDA;
    private static final int EXIF = 0xE1;
    private static final int PROFILE = 0xE2;
    private static final int ADOBE = 0xEE;
    private static final int COMMENT = 0xFE;
    private static final byte[] EXIF_NAME = {'E', 'x', 'i', 'f', 0, 0};

    private final byte[] bytes;
    private int frame;
    private boolean ycck;
    private Turn turn = Turn.NONE;

    JpegSegments(byte[] bytes) throws IOException {
        this.bytes = bytes;
        int at = 2;
        while (octet(at) != 0xFF || octet(at + 1) != START_OF_SCAN) {
            if (octet(at) != 0xFF || octet(at + 1) == 0xFF || octet(at + 1) == 0) {
                at++;
            } else {
                int end = at + 2 + number(at + 2);
                look(at + 1, at + 4, end);
                at = end;
            }
        }
        if (frame == 0 || octet(frame) != Byte.SIZE) {
            throw new IOException("it is not a baseline or progressive JPEG of 8 bits");
        }
    }

    private void look(int marker, int start, int end) throws IOException {
        switch (octet(marker)) {
            case 0xC0, 0xC1, 0xC2 -> frame = start;
            case PROFILE -> bytes[marker] = (byte) COMMENT;
            case ADOBE -> ycck = octet(start + 11) == 2;
            case EXIF -> {
                int tiff = start + EXIF_NAME.length;
                if (tiff < end
                        && end <= bytes.length
                        && Arrays.equals(bytes, start, tiff, EXIF_NAME, 0, EXIF_NAME.length)) {
                    turn = Exif.turn(Arrays.copyOfRange(bytes, tiff, end));
                }
            }
            default -> {}
        }
    }

    private int octet(int at) throws EOFException {
        if (at >= bytes.length) {
            throw new EOFException();
        }
        return bytes[at] & 0xFF;
    }

    private int number(int at) throws EOFException {
        return (octet(at) << 8) | octet(at + 1);
    }

    byte[] bytes() {
        return bytes;
    }

    int height() throws EOFException {
        return number(frame + 1);
    }

    int width() throws EOFException {
        return number(frame + 3);
    }

    int components() throws EOFException {
        return octet(frame + 5);
    }

    boolean isYcck() {
        return ycck;
    }

    Turn turn() {
        return turn;
    }
}
