package org.juxta.annotations.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.FolderDescriptors;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;

/**
 * Names the scenes of annotation files that hold one image each, and finds their images. A file pairs with the image
 * that has its path, apart from the extension and folders such as {@code labels} and {@code images}; or else with the
 * only one that has its stem.
 */
public final class Pairing {
    static final List<String> IMAGE_FOLDERS = List.of("images", "JPEGImages", "Images", "imgs");

    private final Map<String, Path> imagesByKey = new TreeMap<>();
    private final Map<String, List<String>> imageKeysByStem = new HashMap<>();

    /** An annotation file with its scene's id and its image. One of the two files may be missing. */
    public record Pair(
            String id, @Nullable Path annotations, @Nullable Path image) {}

    /** Takes the images among the files of an input or, if there are none, those in the folder that mirrors it. */
    public Pairing(Path input, List<Path> files, Job job) throws IOException {
        List<Path> images = files.stream().filter(FileNames::isImage).toList();
        for (Path image : images.isEmpty() ? imagesBeside(input) : images) {
            String key = key(image);
            if (imagesByKey.putIfAbsent(key, image) == null) {
                imageKeysByStem
                        .computeIfAbsent(stem(key), unused -> new ArrayList<>())
                        .add(key);
            } else {
                job.tally("images left out because another has the same stem", 1);
            }
        }
    }

    private static List<Path> imagesBeside(Path input) throws IOException {
        Path whole = input.toAbsolutePath().normalize();
        Path folder = Files.isDirectory(whole) ? whole : Objects.requireNonNull(whole.getParent());
        List<Path> places = new ArrayList<>(List.of(folder));
        for (Path above = folder; above.getParent() != null; above = above.getParent()) {
            if (FolderDescriptors.isContainer(FileNames.name(above))) {
                for (String name : IMAGE_FOLDERS) {
                    places.add(above.resolveSibling(name).resolve(above.relativize(folder)));
                }
                break;
            }
        }
        for (Path place : places) {
            List<Path> images = !Files.isDirectory(place)
                    ? List.of()
                    : Files.isDirectory(whole) ? Folders.list(place, FileNames::isImage) : imagesOf(whole, place);
            if (!images.isEmpty()) {
                return images;
            }
        }
        return List.of();
    }

    private static List<Path> imagesOf(Path file, Path folder) throws IOException {
        String stem = stem(key(file));
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry ->
                            FileNames.isImage(entry) && stem(key(entry)).equals(stem))
                    .sorted()
                    .toList();
        }
    }

    /** Whether an image has this file's path. */
    public boolean hasImage(Path file) {
        return imagesByKey.containsKey(key(file));
    }

    /** A pair for each file, and then one for each image without a file that {@code counts} takes for a scene. */
    public List<Pair> pairs(List<Path> files, Predicate<Path> counts, Job job) {
        Map<String, Path> filesByKey = new LinkedHashMap<>();
        Map<String, Integer> stemUses = new HashMap<>();
        for (Path file : files) {
            String key = key(file);
            Path other = filesByKey.put(key, file);
            if (other != null) {
                throw InputException.in(file, "it is about the same image as " + other + "; pass one of the folders");
            }
            stemUses.merge(stem(key), 1, Integer::sum);
        }
        Map<String, Path> unpaired = new TreeMap<>(imagesByKey);
        List<Pair> pairs = new ArrayList<>();
        filesByKey.forEach((key, file) -> {
            List<String> alike = imageKeysByStem.getOrDefault(stem(key), List.of());
            boolean unique = alike.size() == 1 && stemUses.getOrDefault(stem(key), 0) == 1;
            pairs.add(new Pair(key, file, unpaired.remove(unique ? alike.get(0) : key)));
        });
        int before = pairs.size();
        unpaired.forEach((key, image) -> {
            if (counts.test(image)) {
                pairs.add(new Pair(key, null, image));
            }
        });
        job.tally("images without an annotation file, read as empty scenes", pairs.size() - before);
        job.tally("images without an annotation file, left out", unpaired.size() - (pairs.size() - before));
        List<String> folders =
                FolderDescriptors.belowShared(pairs.stream().map(Pair::id).toList());
        return IntStream.range(0, pairs.size())
                .mapToObj(at -> new Pair(
                        folders.get(at) + stem(pairs.get(at).id), pairs.get(at).annotations, pairs.get(at).image))
                .toList();
    }

    /** Adds the descriptors that the folders of the annotation files give, and then those of the images' folders. */
    public static SceneCollection describe(SceneCollection scenes, List<Pair> pairs) {
        Map<String, String> imagePaths = new HashMap<>();
        for (Pair pair : pairs) {
            if (pair.image != null) {
                imagePaths.put(pair.id, key(pair.image));
            }
        }
        return Places.describe(Places.describe(scenes), id -> imagePaths.get(id));
    }

    private static String key(Path file) {
        StringBuilder key = new StringBuilder();
        for (Path folder :
                Objects.requireNonNull(file.toAbsolutePath().normalize().getParent())) {
            if (!FolderDescriptors.isContainer(folder.toString())) {
                key.append(folder).append('/');
            }
        }
        return Text.composed(key + FileNames.imageStem(FileNames.stem(FileNames.name(file))));
    }

    private static String stem(String key) {
        return key.substring(key.lastIndexOf('/') + 1);
    }
}
