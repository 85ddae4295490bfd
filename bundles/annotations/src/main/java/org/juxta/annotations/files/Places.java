package org.juxta.annotations.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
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
        return belowShared(files.stream()
                .map(file -> folderOf(Text.composed(file.toString())))
                .toList());
    }

    /** The paths without the folders that all share. */
    static List<String> belowShared(List<String> paths) {
        int shared = sharedLength(paths.stream().map(Places::folderOf).toList());
        return paths.stream().map(path -> path.substring(shared)).toList();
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
    public static boolean isContainer(String folder) {
        return CONTAINERS.contains(folder.toLowerCase(Locale.ROOT));
    }

    public static boolean isSplit(String folder) {
        return folder.toLowerCase(Locale.ROOT).matches(SPLITS);
    }

    /** Adds the descriptors that the folders in the scenes' ids give, unless the scenes have them already. */
    public static SceneCollection describe(SceneCollection scenes) {
        return describe(scenes, id -> id);
    }

    /** The same, by another path for each id, or null. */
    static SceneCollection describe(SceneCollection scenes, Function<String, @Nullable String> paths) {
        Map<String, List<Integer>> scenesByFolder = new HashMap<>();
        for (int scene = 0; scene < scenes.sceneCount(); scene++) {
            String path = paths.apply(scenes.scene(scene).id());
            if (path != null && FileNames.lastSlash(path) >= 0) {
                scenesByFolder
                        .computeIfAbsent(folderOf(path), unused -> new ArrayList<>())
                        .add(scene);
            }
        }
        return scenesByFolder.size() < 2
                ? scenes
                : with(with(scenes, "class", scenesByFolder, false), "split", scenesByFolder, true);
    }

    private static SceneCollection with(
            SceneCollection scenes, String key, Map<String, List<Integer>> scenesByFolder, boolean split) {
        int shared = sharedLength(scenesByFolder.keySet());
        Set<String> distinct = new HashSet<>();
        @Nullable String[] values = new @Nullable String[scenes.sceneCount()];
        scenesByFolder.forEach((folder, members) -> {
            String value = name(folder.substring(shared), split);
            if (!value.isEmpty()) {
                distinct.add(value);
                members.forEach(scene -> values[scene] = value);
            }
        });
        return distinct.size() > 1 && !scenes.descriptorKeys().contains(key)
                ? scenes.withDescriptor(key, values)
                : scenes;
    }

    /** The outermost folder that names a split, or that names neither a split nor a kind of file. */
    private static String name(String folders, boolean split) {
        return Arrays.stream(folders.split("/", -1))
                .filter(folder -> !isContainer(folder) && isSplit(folder) == split)
                .findFirst()
                .orElse("");
    }
}
