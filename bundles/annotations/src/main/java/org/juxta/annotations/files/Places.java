package org.juxta.annotations.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** What the folders of files say: which scenes are apart, and their {@code class} and {@code split}. */
public final class Places {
    private static final Set<String> CONTAINERS =
            Set.of("annotations", "annotation", "anns", "labels", "images", "imgs", "jpegimages", "xml", "xmls");
    private static final String SPLITS =
            "(obj_)?(train|training|val|valid|validation|trainval|test|testing)([0-9]*|_data)";

    private Places() {}

    /** For each file, the folders below those that all share, as {@code "cats/"}; mostly nothing. */
    public static List<String> prefixes(List<Path> files) {
        List<String> folders = files.stream().map(Places::folderOf).toList();
        int shared = sharedLength(folders);
        return folders.stream().map(folder -> folder.substring(shared)).toList();
    }

    private static String folderOf(Path file) {
        return folderOf(file.toString());
    }

    private static String folderOf(String path) {
        return path.substring(0, FileNames.lastSlash(path) + 1).replace('\\', '/');
    }

    private static int sharedLength(Iterable<String> folders) {
        String shared = null;
        for (String folder : folders) {
            shared = shared == null ? folder : shared;
            while (!folder.startsWith(shared)) {
                shared = shared.substring(0, shared.lastIndexOf('/', shared.length() - 2) + 1);
            }
        }
        return shared == null ? 0 : shared.length();
    }

    /** Whether a folder's name only says what kind of file it holds. */
    static boolean isContainer(String folder) {
        return CONTAINERS.contains(folder.toLowerCase(Locale.ROOT));
    }

    /** Adds the descriptors that the folders in the scenes' ids give. */
    public static SceneCollection describe(SceneCollection scenes) {
        return describe(scenes, Map.of());
    }

    /** The same, with the paths of some scenes' images in place of their ids. */
    public static SceneCollection describe(SceneCollection scenes, Map<String, String> imagePaths) {
        List<String> folders = new ArrayList<>(scenes.sceneCount());
        for (Scene scene : scenes.scenes()) {
            folders.add(folderOf(imagePaths.getOrDefault(scene.id(), scene.id())));
        }
        if (folders.stream().allMatch(folder -> folder.equals(folders.get(0)))) {
            return scenes;
        }
        int shared = sharedLength(folders);
        return with(with(scenes, "class", folders, shared, false), "split", folders, shared, true);
    }

    private static SceneCollection with(
            SceneCollection scenes, String key, List<String> folders, int shared, boolean split) {
        Map<String, String> known = new HashMap<>();
        @Nullable String[] values = new @Nullable String[folders.size()];
        for (int scene = 0; scene < values.length; scene++) {
            String value = known.computeIfAbsent(folders.get(scene), folder -> name(folder.substring(shared), split));
            values[scene] = value.isEmpty() ? null : value;
        }
        boolean tellsApart = Arrays.stream(values)
                        .filter(Objects::nonNull)
                        .distinct()
                        .limit(2)
                        .count()
                == 2;
        return tellsApart && !scenes.descriptorKeys().contains(key) ? scenes.withDescriptor(key, values) : scenes;
    }

    /** The outermost folder that names a split, or that names neither a split nor a kind of file. */
    private static String name(String folders, boolean split) {
        return Arrays.stream(folders.split("/", -1))
                .filter(folder ->
                        !isContainer(folder) && folder.toLowerCase(Locale.ROOT).matches(SPLITS) == split)
                .findFirst()
                .orElse("");
    }
}
