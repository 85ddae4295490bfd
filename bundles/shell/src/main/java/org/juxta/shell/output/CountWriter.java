package org.juxta.shell.output;

import java.io.IOException;
import java.io.Writer;

/** The number of rows alone. */
final class CountWriter<T> implements RowWriter<T> {
    private final Writer out;
    private long count;

    CountWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(T row) {
        count++;
    }

    @Override
    public void finish() throws IOException {
        out.write(count + "\n");
    }
}
