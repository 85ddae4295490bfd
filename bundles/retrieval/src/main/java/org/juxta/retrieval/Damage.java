package org.juxta.retrieval;

import java.nio.file.Path;
import java.util.Objects;
import org.juxta.api.InputException;

/** The error for a damaged index. */
final class Damage {
    private Damage() {}

    static InputException in(Path file, String fault) {
        return InputException.in(
                Objects.requireNonNull(file.getParent()),
                "the index is damaged: " + file.getFileName() + " " + fault + "; make it again with index --rebuild");
    }
}
