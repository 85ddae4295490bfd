package org.juxta.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.juxta.api.image.ImageEntry;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Fingerprints;

/**
 * A file of an input, with its images. It is known by its whole path, so equal names in two folders never clash.
 *
 * @param folder the input's folder, with a slash at its end
 * @param below the path from there
 */
record ImageFile(Path file, String folder, String below, List<Slice> slices) {
    /** An image of the file, and its place in its volume. */
    record Slice(ImageEntry entry, int place) {}

    static String folderOf(Path input) {
        Path folder = Files.isDirectory(input) ? input : input.toAbsolutePath().resolveSibling(".");
        String path = Fingerprints.path(folder);
        return path.endsWith("/") ? path : path + "/";
    }

    /** Hands over whole files, about {@code size} images at a time. */
    static void inBatches(Path input, List<ImageEntry> images, int size, Consumer<List<ImageFile>> work) {
        String folder = folderOf(input);
        Map<Path, ImageFile> batch = new LinkedHashMap<>();
        // The slices of a volume follow each other, but those of one file need not.
        for (int start = 0, end = 0, count = 0; start < images.size(); start = end) {
            String volume = volumeOf(images.get(start));
            Path first = images.get(start).file();
            for (;
                    end < images.size()
                            && (volume.isEmpty()
                                    ? images.get(end).file().equals(first)
                                    : volumeOf(images.get(end)).equals(volume));
                    end++) {
                ImageEntry entry = images.get(end);
                batch.computeIfAbsent(
                                entry.file(),
                                file -> new ImageFile(file, folder, below(input, file), new ArrayList<>()))
                        .slices
                        .add(new Slice(entry, end - start));
            }
            count += end - start;
            if (count >= size || end == images.size()) {
                work.accept(List.copyOf(batch.values()));
                batch.clear();
                count = 0;
            }
        }
    }

    private static String below(Path input, Path file) {
        return file.equals(input) ? FileNames.name(file) : Fingerprints.slashed(input.relativize(file));
    }

    private static String volumeOf(ImageEntry entry) {
        return entry.descriptors().getOrDefault(ImageEntry.VOLUME, "");
    }

    String path() {
        return folder + below;
    }

    /** What follows the file's name in the id of a slice, such as {@code #12}. */
    String mark(Slice slice) {
        return slice.entry.id().substring(below.length());
    }

    /** The whole path of a slice's volume, or nothing. */
    String volume(Slice slice) {
        String volume = volumeOf(slice.entry);
        return volume.isEmpty() ? "" : folder + volume;
    }
}
