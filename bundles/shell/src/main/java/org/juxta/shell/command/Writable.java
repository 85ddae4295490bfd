package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import org.juxta.shell.output.WholeFile;
import picocli.CommandLine.ITypeConverter;

/** The value of an option that names a file to write. One that cannot be written is refused before any work. */
final class Writable implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) throws IOException {
        Path file = Path.of(name);
        WholeFile.check(file);
        return file;
    }
}
