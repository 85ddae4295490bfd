package org.juxta.shell.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Holds back a line until it ends or is flushed, so that output that breaks off has no half row. */
public final class WholeLines extends OutputStream {
    /** Gogo's channels write so much at a time, and an interrupt can close them in between. */
    private static final int MOST_AT_ONCE = 8192;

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
        for (int at = offset; at < offset + length; ) {
            int room = held.size() < MOST_AT_ONCE ? MOST_AT_ONCE - held.size() : MOST_AT_ONCE;
            int end = Math.min(offset + length, at + room);
            int whole = end;
            while (whole > at && bytes[whole - 1] != '\n') {
                whole--;
            }
            if (whole > at) {
                held.write(bytes, at, whole - at);
                passOn();
            }
            held.write(bytes, whole, end - whole);
            at = end;
        }
    }

    @Override
    public void flush() throws IOException {
        passOn();
        out.flush();
    }

    private void passOn() throws IOException {
        if (held.size() > 0) {
            begun = true;
            held.writeTo(out);
            held.reset();
        }
    }
}
