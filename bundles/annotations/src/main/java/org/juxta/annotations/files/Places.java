package org.juxta.annotations.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.FolderDescriptors;
import org.juxta.toolkit.files.Text;

/** What the folders of files say: which scenes are apart, and their {@code class} and {@code split}. */
public final class Places {
    private Places() {}

    /** For each file, the folders below those that all share, as {@code "cats/"}; mostly nothing. */
    public static List<String> prefixes(List<Path> files) {
        return FolderDescriptors.belowShared(
                files.stream().map(file -> Text.composed(file.toString())).toList());
    }

    /** The scenes of a file that holds many. */
    public record Part(Path file, Set<String> sceneIds, SceneBuilder scenes) {}

    /** The scenes of some files, no two of which may be about one image, with what their folders say of them. */
    public static SceneCollection merge(List<Part> parts) {
        Map<String, Path> owners = new HashMap<>();
        for (Part part : parts.size() > 1 ? parts : List.<Part>of()) {
            for (String image : part.sceneIds) {
                Path other = owners.put(image, part.file);
                if (other != null) {
                    throw InputException.in(
                            part.file,
                            "image " + Faults.quote(image) + " is also in " + other + "; pass one of the files");
                }
            }
        }
        return describe(SceneBuilder.merge(parts.stream().map(Part::scenes).toList()));
    }

    /** Adds the descriptors that the folders in the scenes' ids give, unless the scenes have them already. */
    public static SceneCollection describe(SceneCollection scenes) {
        return describe(scenes, id -> id);
    }

    /** The same, by another path for each id, or null. */
    static SceneCollection describe(SceneCollection scenes, Function<String, @Nullable String> pathOf) {
        List<Integer> placed = new ArrayList<>();
        List<String> paths = new ArrayList<>();
        for (Scene scene : scenes.scenes()) {
            String path = pathOf.apply(scene.id());
            if (path != null && FileNames.lastSlash(path) >= 0) {
                placed.add(scene.index());
                paths.add(path);
            }
        }
        SceneCollection described = scenes;
        for (Map.Entry<String, @Nullable String[]> descriptor :
                FolderDescriptors.of(paths).entrySet()) {
            if (!scenes.descriptorKeys().contains(descriptor.getKey())) {
                @Nullable String[] values = new @Nullable String[scenes.sceneCount()];
                for (int at = 0; at < placed.size(); at++) {
                    values[placed.get(at)] = descriptor.getValue()[at];
                }
                described = described.withDescriptor(descriptor.getKey(), values);
            }
        }
        return described;
    }
}
