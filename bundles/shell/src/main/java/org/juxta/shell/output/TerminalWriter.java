package org.juxta.shell.output;

import java.io.IOException;
import java.io.Writer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps control characters other than the line feed from a terminal. Their spelling is valid in JSON too. */
public final class TerminalWriter extends Writer {
    private final Writer out;

    public TerminalWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] characters, int offset, int length) throws IOException {
        String[] lines = new String(characters, offset, length).split("\n", -1);
        out.write(Stream.of(lines).map(Text::printable).collect(Collectors.joining("\n")));
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
