package org.juxta.api.pattern;

import java.io.IOException;
import java.io.OutputStream;
import org.osgi.annotation.versioning.ConsumerType;

/** Turns patterns into bytes. It is used by one thread at a time, and a number always stands for the same word. */
@ConsumerType
public interface PatternEncoder {
    /** Adds a pattern, which is read during the call only. */
    void add(SpelledPattern pattern);

    /** Writes the patterns that were added since the last call. */
    void drainTo(OutputStream out) throws IOException;
}
