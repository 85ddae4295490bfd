package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Overlay;
import org.juxta.toolkit.files.ImageNames;
import picocli.CommandLine.Option;

/** The options that draw scenes on their images. */
final class OverlayOptions {
    @Option(
            names = "--overlay",
            paramLabel = "DIR",
            description = "Draw the objects on their images, as PNG files in DIR")
    private @Nullable Path folder;

    @Option(names = "--images", paramLabel = "DIR", description = "The images to draw on (default: those in INPUT)")
    private @Nullable Path images;

    void draw(Invocation call, SceneCollection scenes) throws IOException {
        if (folder == null) {
            if (images != null) {
                throw new InputException("--images says what --overlay draws on; give both");
            }
            return;
        }
        Path target = folder;
        Job job = call.job();
        Imaging imaging = call.service(Imaging.class, "imaging");
        Path source = images != null ? call.reading(images) : imagesAmongInputs(call, imaging);
        // A job of its own, or what an extractor has skipped and counted would be counted again.
        try (Job reading = new Job(job.threads(), (stage, done, total) -> job.check())) {
            ImageSet set = imaging.list(source, call.inputArguments(), reading);
            checkApart(target, source);
            int[] pairs = pair(scenes, set, source);
            Rendering rendering = set.rendering();
            job.parallel("drawing", pairs.length, index -> {
                boolean drawn = pairs[index] != ImageNames.UNPAIRED
                        && draw(call, scenes.scene(index), set, set.images().get(pairs[index]), rendering, target);
                job.tally(drawn ? "overlays drawn" : "scenes without a readable image to draw on", 1);
            });
        }
    }

    private static boolean draw(
            Invocation call, Scene scene, ImageSet set, ImageEntry entry, Rendering rendering, Path target) {
        List<Pixels> read = new ArrayList<>();
        if (!set.read(entry, image -> read.add(image.pixels(rendering)))) {
            return false;
        }
        Pixels pixels = read.get(0);
        Frame size = Frame.of(pixels.width(), pixels.height());
        call.job()
                .tally(
                        "scenes scaled to an image of another size",
                        scene.imageSize().orElse(size).equals(size) ? 0 : 1);
        Path file = target.resolve(entry.id() + ".png");
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            call.write(file, out -> Overlay.write(scene, pixels, out));
            return true;
        } catch (IOException e) {
            throw InputException.in(target, "cannot make a folder there: " + e.getMessage());
        }
    }

    private static Path imagesAmongInputs(Invocation call, Imaging imaging) throws IOException {
        for (Path input : call.inputs()) {
            if (imaging.recognises(input)) {
                return input;
            }
        }
        throw new InputException("the input holds no images to draw on; name their folder with --images");
    }

    private static void checkApart(Path target, Path source) throws IOException {
        Path existing = target.toAbsolutePath().normalize();
        while (!Files.exists(existing)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        if (existing.toRealPath().startsWith(source.toRealPath())) {
            throw InputException.in(
                    target,
                    "overlays here would later be read as images of " + source + "; choose a folder outside it");
        }
    }

    private static int[] pair(SceneCollection scenes, ImageSet set, Path source) {
        List<String> ids = scenes.scenes().stream().map(Scene::id).toList();
        List<String> names = set.images().stream().map(ImageEntry::id).toList();
        int[] pairs = ImageNames.pair(ids, names, new ImageNames.Doubts() {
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
        });
        if (pairs.length > 0 && Arrays.stream(pairs).allMatch(pair -> pair == ImageNames.UNPAIRED)) {
            throw InputException.in(
                    source, "no image is named like a scene; compare '" + names.get(0) + "' with '" + ids.get(0) + "'");
        }
        return pairs;
    }
}
