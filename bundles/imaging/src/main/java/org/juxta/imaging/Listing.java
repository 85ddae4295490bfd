package org.juxta.imaging;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.image.ImageEntry;
import org.juxta.imaging.raster.Part;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.FolderDescriptors;

/** Finds, names and orders the images of an input. */
final class Listing {
    private static final String WITHOUT_IMAGE = "DICOM files without an image ignored";

    private record Found(Path file, String path, Part part) {}

    private Listing() {}

    static List<ImageEntry> of(Path input, List<Path> files, Faults faults) {
        Path root = Files.isDirectory(input) ? input : null;
        Formats formats = new Formats();
        Map<String, List<Found>> volumes = new LinkedHashMap<>();
        for (List<Found> ofFile : faults.readEach(files, index -> find(formats, root, files.get(index)))) {
            faults.job().tally(WITHOUT_IMAGE, ofFile.isEmpty() ? 1 : 0);
            for (Found found : ofFile) {
                String series = found.part.series();
                volumes.computeIfAbsent(series.isEmpty() ? found.path : "/" + series, key -> new ArrayList<>(1))
                        .add(found);
            }
        }
        if (volumes.isEmpty()) {
            throw InputException.in(input, "holds no images");
        }
        return entries(List.copyOf(volumes.values()));
    }

    /** Loose files, which have no folder in common. */
    static List<ImageEntry> of(List<Path> files, Faults faults) {
        Formats formats = new Formats();
        List<List<ImageEntry>> found = new ArrayList<>(Collections.nCopies(files.size(), List.of()));
        faults.job().parallel("reading", files.size(), index -> {
            Path file = files.get(index);
            try {
                List<Part> parts = Decoding.of(file, () -> formats.parts(file));
                faults.job().tally(WITHOUT_IMAGE, parts.isEmpty() ? 1 : 0);
                found.set(
                        index,
                        parts.stream()
                                .<ImageEntry>map(part -> new FileEntry(file + part.mark(), file, Map.of(), part))
                                .toList());
            } catch (InputException fault) {
                faults.skip("files", fault);
            }
        });
        return found.stream().flatMap(List::stream).toList();
    }

    private static List<Found> find(Formats formats, @Nullable Path root, Path file) {
        String path = root == null
                ? FileNames.name(file)
                : root.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
        return Decoding.of(file, () -> formats.parts(file)).stream()
                .map(part -> new Found(file, path, part))
                .toList();
    }

    private static List<ImageEntry> entries(List<List<Found>> volumes) {
        Map<String, @Nullable String[]> ofFolders = FolderDescriptors.of(
                volumes.stream().flatMap(List::stream).map(Found::path).toList());
        Map<Map<String, String>, Map<String, String>> shared = new HashMap<>();
        List<ImageEntry> entries = new ArrayList<>();
        for (List<Found> volume : volumes) {
            List<FileEntry> slices = new ArrayList<>();
            for (Found found : volume) {
                int index = entries.size() + slices.size();
                Map<String, String> descriptors = new TreeMap<>();
                ofFolders.forEach((key, values) -> descriptors.compute(key, (same, none) -> values[index]));
                if (found.part.isSlice()) {
                    descriptors.put(ImageEntry.VOLUME, volumeName(volume.get(0)));
                }
                slices.add(new FileEntry(
                        found.path + found.part.mark(),
                        found.file,
                        shared.computeIfAbsent(descriptors, Collections::unmodifiableMap),
                        found.part));
            }
            slices.sort(Comparator.comparingDouble(slice -> slice.part().position()));
            entries.addAll(slices);
        }
        return List.copyOf(entries);
    }

    private static String volumeName(Found first) {
        String series = first.part.series();
        return series.isEmpty() ? first.path : first.path.substring(0, first.path.lastIndexOf('/') + 1) + series;
    }
}
