package org.juxta.shell.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

/** Passes UTF-8 on to a writer. Each write must hold whole characters. */
public final class DecodingStream extends OutputStream {
    private final Writer out;

    public DecodingStream(Writer out) {
        this.out = out;
    }

    @Override
    public void write(int character) throws IOException {
        out.write(character);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(new String(bytes, offset, length, UTF_8));
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
