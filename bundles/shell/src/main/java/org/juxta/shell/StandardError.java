package org.juxta.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.juxta.shell.output.Text;

/** The process's standard error, without Gogo's own report of a failure in a pipe: the interpreter reports that. */
final class StandardError extends OutputStream {
    private static final String GOGO_REPORT = "gogo: ";

    private final PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

    @Override
    public void write(int value) {
        err.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (!new String(bytes, offset, length, UTF_8).startsWith(GOGO_REPORT)) {
            err.write(bytes, offset, length);
        }
    }

    void report(String line) {
        err.println("juxta: " + Text.printable(line.strip().replace('\n', ' ')));
    }
}
