package org.juxta.shell.output;

import java.io.IOException;

/** Prints rows in one format, holding only a bounded number of them. Not thread-safe. */
public interface RowWriter<T> {
    void write(T row) throws IOException;

    /** Prints what is still held. It is not called after a failure. */
    void finish() throws IOException;
}
