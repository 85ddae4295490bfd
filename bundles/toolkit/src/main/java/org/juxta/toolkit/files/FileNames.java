package org.juxta.toolkit.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The parts of file names. Case does not matter in an extension, and {@code .gz} is no part of it. */
public final class FileNames {
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/(std(in|out|err)|fd/\\d+)");

    private static final String GZIP = ".gz";
    private static final Set<String> IMAGES = Set.of(
            "jpg", "jpeg", "jfif", "png", "bmp", "gif", "tif", "tiff", "webp", "jp2", "heic", "avif", "ppm", "pgm",
            "gtif", "dcm", "nii", "svs", "ndpi", "qptiff", "czi", "mrxs", "scn", "vsi", "nd2");

    private FileNames() {}

    public static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    public static boolean isGzipped(String name) {
        return name.regionMatches(true, name.length() - GZIP.length(), GZIP, 0, GZIP.length());
    }

    /** The extension in lower case, or nothing. */
    public static String extension(Path file) {
        return extension(name(file));
    }

    private static String extension(String name) {
        String plain = unzipped(name);
        int dot = plain.lastIndexOf('.');
        return dot < 0 ? "" : plain.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static String stem(String name) {
        String plain = unzipped(name);
        int dot = plain.lastIndexOf('.');
        return dot > lastSlash(plain) ? plain.substring(0, dot) : plain;
    }

    /** The name without the extension of an image. Any other dot, as in {@code scan.2}, stays. */
    public static String imageStem(String name) {
        return isImage(name) ? stem(name) : name;
    }

    public static boolean isImage(Path file) {
        return isImage(name(file));
    }

    public static boolean isImage(String name) {
        return IMAGES.contains(extension(name));
    }

    /** Where the folders of a path end, as any system writes it, or -1. */
    public static int lastSlash(String path) {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
    }

    private static String unzipped(String name) {
        return isGzipped(name) ? name.substring(0, name.length() - GZIP.length()) : name;
    }

    /** Whether a path stands for a pipe, a device or an open descriptor, which cannot be read twice or replaced. */
    public static boolean isStream(Path path) {
        return DESCRIPTOR.matcher(path.toString()).matches()
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }
}
