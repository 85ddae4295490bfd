package org.juxta.shell.output;

import java.io.IOException;
import java.io.Writer;

/** One column as plain lines. */
record LineWriter<T>(Column<T> column, Writer out) implements RowWriter<T> {
    @Override
    public void write(T row) throws IOException {
        out.write(column.value().apply(row) + "\n");
    }

    @Override
    public void finish() {}
}
