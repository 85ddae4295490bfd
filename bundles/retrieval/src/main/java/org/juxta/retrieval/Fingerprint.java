package org.juxta.retrieval;

import java.nio.file.Path;
import org.juxta.toolkit.files.Fingerprints;

/** Tells the versions of a file apart: quickly by its stamp, and surely by its digest. */
record Fingerprint(String stamp, String digest) {
    /** A file is stamped before it is read, so a change in the meantime is noticed the next time. */
    static Fingerprint of(Path file) {
        return new Fingerprint(Fingerprints.stamp(file), Fingerprints.digest(file));
    }

    /** The fingerprint now of a file that had this one. An untouched file is not read. */
    Fingerprint renewed(Path file) {
        return Fingerprints.stamp(file).equals(stamp) ? this : of(file);
    }

    boolean hasContentOf(Fingerprint other) {
        return digest.equals(other.digest);
    }
}
