package org.juxta.imaging.dicom;

import java.io.IOException;
import org.juxta.toolkit.files.Faults;

/** How a file's pixels are coded. */
enum Syntax {
    PLAIN,
    BIG_ENDIAN,
    DEFLATED,
    RLE,
    JPEG,
    LOSSLESS_JPEG;

    private static final String ROOT = "1.2.840.10008.1.2";

    static Syntax of(String uid) throws IOException {
        String code = uid.startsWith(ROOT) ? uid.substring(ROOT.length()) : uid;
        return switch (code) {
            case "", ".1" -> PLAIN;
            case ".2" -> BIG_ENDIAN;
            case ".1.99" -> DEFLATED;
            case ".5" -> RLE;
            case ".4.50", ".4.51" -> JPEG;
            case ".4.57", ".4.70" -> LOSSLESS_JPEG;
            case ".4.80", ".4.81" -> throw unsupported("JPEG-LS");
            case ".4.90", ".4.91", ".4.92", ".4.93", ".4.201", ".4.202", ".4.203" -> throw unsupported("JPEG 2000");
            default -> throw unsupported("the transfer syntax " + Faults.quote(uid));
        };
    }

    private static IOException unsupported(String what) {
        return new IOException(what + " is not supported; decompress the file first, as with gdcmconv --raw");
    }

    boolean isCompressed() {
        return this == RLE || this == JPEG || this == LOSSLESS_JPEG;
    }
}
