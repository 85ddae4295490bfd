package org.juxta.shell.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Holds back a line until it ends or is flushed, so that output that breaks off has no half row. */
public final class WholeLines extends OutputStream {
    private final OutputStream out;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private boolean begun;

    public WholeLines(OutputStream out) {
        this.out = out;
    }

    /** Whether anything may have been passed on. */
    public boolean hasBegun() {
        return begun;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int whole = length;
        while (whole > 0 && bytes[offset + whole - 1] != '\n') {
            whole--;
        }
        if (whole > 0) {
            held.write(bytes, offset, whole);
            flush();
        }
        held.write(bytes, offset + whole, length - whole);
    }

    @Override
    public void flush() throws IOException {
        if (held.size() > 0) {
            begun = true;
            held.writeTo(out);
            held.reset();
        }
    }
}
