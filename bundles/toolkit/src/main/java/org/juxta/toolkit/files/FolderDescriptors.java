package org.juxta.toolkit.files;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the folders of images say about them: their {@code class} and {@code split}. */
public final class FolderDescriptors {
    private static final Set<String> CONTAINERS = Set.of(
            "annotations",
            "annotation",
            "anns",
            "labels",
            "images",
            "imgs",
            "jpegimages",
            "xml",
            "xmls",
            "labeltxt",
            "json",
            "jsons",
            "geojson");
    private static final String SPLITS =
            "(obj_)?(train|training|val|valid|validation|trainval|test|testing)([0-9]*|_data)";

    private FolderDescriptors() {}

    /** For each descriptor that tells some of these paths apart, its value for each path, or null. */
    public static Map<String, @Nullable String[]> of(List<String> paths) {
        List<String> folders = belowShared(paths);
        Map<String, @Nullable String[]> descriptors = new TreeMap<>();
        if (folders.stream().allMatch(String::isEmpty)) {
            return descriptors;
        }
        for (String key : List.of("class", "split")) {
            Map<String, String> known = new HashMap<>();
            @Nullable String[] values = new @Nullable String[folders.size()];
            for (int index = 0; index < values.length; index++) {
                String value = known.computeIfAbsent(folders.get(index), folder -> name(folder, key.equals("split")));
                values[index] = value.isEmpty() ? null : value;
            }
            if (known.values().stream()
                            .filter(value -> !value.isEmpty())
                            .distinct()
                            .count()
                    > 1) {
                descriptors.put(key, values);
            }
        }
        return descriptors;
    }

    /** For each path, the folders below those that all share, as {@code "cats/"}; mostly nothing. */
    public static List<String> belowShared(List<String> paths) {
        List<String> folders = paths.stream()
                .map(path -> path.substring(0, FileNames.lastSlash(path) + 1).replace('\\', '/'))
                .toList();
        String shared = folders.isEmpty() ? "" : folders.get(0);
        for (String folder : folders) {
            while (!folder.startsWith(shared)) {
                shared = shared.substring(0, shared.lastIndexOf('/', shared.length() - 2) + 1);
            }
        }
        int length = shared.length();
        return folders.stream().map(folder -> folder.substring(length)).toList();
    }

    /** Whether a folder's name only says what kind of file it holds. */
    public static boolean isContainer(String folder) {
        return CONTAINERS.contains(folder.toLowerCase(Locale.ROOT));
    }

    /** Whether a folder's name is that of a split, such as {@code train}. */
    public static boolean isSplit(String folder) {
        return folder.toLowerCase(Locale.ROOT).matches(SPLITS);
    }

    /** The outermost folder that names a split, or that names neither a split nor a kind of file. */
    private static String name(String folders, boolean split) {
        return Arrays.stream(folders.split("/", -1))
                .filter(folder -> !isContainer(folder) && isSplit(folder) == split)
                .findFirst()
                .orElse("");
    }
}
