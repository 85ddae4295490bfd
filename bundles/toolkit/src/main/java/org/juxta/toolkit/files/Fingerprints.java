package org.juxta.toolkit.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.TreeMap;

/** Tells files and their versions apart. */
public final class Fingerprints {
    private Fingerprints() {}

    /** A path with links resolved, and slashes on every system. */
    public static String path(Path file) {
        try {
            return slashed(file.toRealPath());
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        }
    }

    public static String slashed(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** Cheap, and the same for as long as the file is untouched. A copy can keep the size and mtime, but not ctime. */
    public static String stamp(Path file) {
        boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        try {
            return new TreeMap<>(Files.readAttributes(
                            file, unix ? "unix:size,lastModifiedTime,ctime,ino" : "size,lastModifiedTime"))
                    .values()
                    .toString();
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        }
    }

    public static String digest(Path file) {
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
