package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.report.Backdrops;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.files.ImageNames;

/** Pairs scenes with the images of a folder. A scene's id only chooses among the listed files, and is never opened. */
final class SceneImages implements Backdrops {
    private final Map<Integer, Backdrop> byScene = new HashMap<>();

    /** Throws an {@link InputException} if a name could pair in two ways, or none pairs. */
    SceneImages(List<Scene> scenes, Path source, Arguments arguments, Invocation call) throws IOException {
        Job job = call.job();
        // A job of its own, or what an extractor has skipped and counted would be counted again.
        Job listing = new Job(job.threads(), (stage, done, total) -> job.check());
        ImageSet set = call.service(Imaging.class, "imaging").list(source, arguments, listing);
        List<String> ids = scenes.stream().map(Scene::id).toList();
        List<String> names = set.images().stream().map(ImageEntry::id).toList();
        int[] pairs = ImageNames.pair(ids, names, new Doubts(ids, names, source));
        for (int at = 0; at < pairs.length; at++) {
            if (pairs[at] != ImageNames.UNPAIRED) {
                byScene.put(
                        scenes.get(at).index(), new Backdrop(set, set.images().get(pairs[at])));
            }
        }
        if (byScene.isEmpty() && !scenes.isEmpty()) {
            throw InputException.in(
                    source, "no image is named like a scene; compare '" + names.get(0) + "' with '" + ids.get(0) + "'");
        }
    }

    @Override
    public Optional<Backdrop> of(Scene scene) {
        return Optional.ofNullable(byScene.get(scene.index()));
    }

    private record Doubts(List<String> ids, List<String> names, Path source) implements ImageNames.Doubts {
        @Override
        public InputException twoTakers(int offer, int first, int second) {
            return doubt(names.get(offer), ids.get(first), ids.get(second));
        }

        @Override
        public InputException twoOffers(int taker, int first, int second) {
            return doubt(ids.get(taker), names.get(first), names.get(second));
        }

        private InputException doubt(String name, String first, String second) {
            return InputException.in(
                    source,
                    "'" + name + "' could be '" + first + "' or '" + second
                            + "'; name the images' own folder with --images");
        }
    }
}
