package org.juxta.shell;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The process's standard output. It outlives Gogo's channels, which an interrupt closes. */
final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private volatile boolean readerHasLeft;

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            // Java has no other sign of a closed pipe. The launcher fixes the locale of the message.
            readerHasLeft = "Broken pipe".equals(e.getMessage());
            throw e;
        }
    }

    boolean readerHasLeft() {
        return readerHasLeft;
    }
}
