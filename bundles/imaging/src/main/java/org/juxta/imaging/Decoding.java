package org.juxta.imaging;

import java.io.IOException;
import java.nio.file.Path;
import org.juxta.api.InputException;
import org.juxta.api.JuxtaException;
import org.juxta.toolkit.files.Faults;

/** Turns whatever a decoder throws into one line that names the file. */
final class Decoding {
    @FunctionalInterface
    interface Step<T> {
        T run() throws IOException;
    }

    private Decoding() {}

    static <T> T of(Path file, Step<T> step) {
        try {
            return step.run();
        } catch (IOException e) {
            // ImageIO wraps the end of a file in a message of its own.
            throw Faults.unreadable(file, e.getCause() instanceof IOException cause ? cause : e);
        } catch (JuxtaException e) {
            throw e;
        } catch (RuntimeException e) {
            // Decoders trust the offsets and counts in a file, and trip over wrong ones.
            throw InputException.in(file, "cannot be read: it is damaged (its sizes and contents disagree)");
        }
    }
}
