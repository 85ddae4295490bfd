package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.juxta.api.InputException;
import org.juxta.shell.output.WholeFile;
import org.juxta.toolkit.files.FileNames;
import picocli.CommandLine.ITypeConverter;

/** The value of an option that names a file to write. One that cannot be written is refused before any work. */
final class Writable implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) throws IOException {
        Path file = Path.of(name);
        WholeFile.check(file);
        // Images are read for their sizes, or through an index, without being inputs.
        if (Files.isRegularFile(file) && FileNames.isImage(file.toRealPath())) {
            throw InputException.in(file, "this is an image, so it will not be overwritten");
        }
        return file;
    }
}
