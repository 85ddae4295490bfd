package org.juxta.shell.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.FileNames;

/** Writes a file whole or not at all: into a draft beside it, which then takes its place. */
public final class WholeFile {
    /** Writes the content of a file, and flushes what it buffers. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /** Refuses a file that could not be written. */
    public static void check(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "this is a folder; name a file to write");
        }
        if (FileNames.isStream(file)) {
            return;
        }
        Path folder = Objects.requireNonNull(target(file).getParent());
        if (!Files.isDirectory(folder)) {
            throw InputException.in(file, "its folder does not exist");
        }
        if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
            throw InputException.in(file, "no permission to write it");
        }
    }

    private static Path target(Path file) throws IOException {
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    /** Writes a file. If the content throws, an earlier file of that name stays as it was. */
    public static void write(Path file, Content content) throws IOException {
        check(file);
        if (FileNames.isStream(file)) {
            // A shell may have opened the file behind /dev/stdout to add to it.
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                content.writeTo(out);
            }
        } else {
            replace(file, content);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = target(file);
        Path draft = target.resolveSibling(".juxta-" + System.nanoTime() + ".part");
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            // Ctrl-C ends a single command without running its finally blocks.
            draft.toFile().deleteOnExit();
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            content.writeTo(Channels.newOutputStream(channel));
            channel.force(false);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
