package org.juxta.annotations.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.FolderDescriptors;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;

/** Finds the images of a file that names many. Names are only compared, so none can lead to a file elsewhere. */
final class NearbyImages {
    private NearbyImages() {}

    /** By scene, the only image of its file name; nothing where two scenes or two images share that name. */
    static Map<String, Path> of(Path input, SceneCollection scenes, Job job) throws IOException {
        Map<String, List<Path>> images = list(input.toAbsolutePath().normalize()).stream()
                .collect(Collectors.groupingBy(image -> Text.composed(FileNames.name(image))));
        Map<String, Path> found = new HashMap<>();
        if (!images.isEmpty()) {
            scenes.scenes().stream()
                    .map(Scene::id)
                    .collect(Collectors.groupingBy(id -> id.substring(FileNames.lastSlash(id) + 1)))
                    .forEach((name, ids) -> {
                        List<Path> alike = Objects.requireNonNullElse(images.remove(name), List.of());
                        if (ids.size() == 1 && alike.size() == 1) {
                            found.put(ids.get(0), alike.get(0));
                        }
                    });
        }
        // Beside a single file may lie the images of other files.
        if (!found.isEmpty() && Files.isDirectory(input)) {
            job.tally(
                    "images that the annotations do not name, left out",
                    images.values().stream().mapToLong(List::size).sum());
        }
        return found;
    }

    static List<Path> list(Path input) throws IOException {
        if (Files.isDirectory(input)) {
            return withImageFolders(input, Folders.list(input, FileNames::isImage));
        }
        Path folder = Objects.requireNonNull(input.getParent());
        if (FileNames.isStream(input) || !Files.isReadable(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return withImageFolders(folder, entries.filter(FileNames::isImage).toList());
        }
    }

    private static List<Path> withImageFolders(Path folder, List<Path> within) throws IOException {
        List<Path> images = new ArrayList<>(within);
        boolean container = FolderDescriptors.isContainer(FileNames.name(folder));
        for (String name : Pairing.IMAGE_FOLDERS) {
            Path place = container ? folder.resolveSibling(name) : folder.resolve(name);
            if (images.isEmpty() && Files.isDirectory(place) && Files.isReadable(place)) {
                images.addAll(Folders.list(place, FileNames::isImage));
            }
        }
        return images;
    }
}
