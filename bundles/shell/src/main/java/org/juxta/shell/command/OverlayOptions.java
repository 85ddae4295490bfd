package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.report.Backdrops;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.store.Stores;
import org.juxta.shell.output.Overlay;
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
        Backdrops found = new SceneImages(scenes.scenes(), source, call.inputArguments(), call);
        checkApart(target, source);
        job.parallel("drawing", scenes.sceneCount(), index -> {
            Scene scene = scenes.scene(index);
            boolean drawn = found.of(scene)
                    .map(image -> draw(call, scene, image.set(), image.entry(), target))
                    .orElse(false);
            job.tally(drawn ? "overlays drawn" : "scenes without a readable image to draw on", 1);
        });
    }

    private static boolean draw(Invocation call, Scene scene, ImageSet set, ImageEntry entry, Path target) {
        Rendering rendering = set.rendering();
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
            if (call.usages().stream().anyMatch(usage -> usage.name().equals("store"))) {
                Optional<Path> origin =
                        call.service(Stores.class, "store").imageFolder(input).filter(Files::isDirectory);
                if (origin.isPresent()) {
                    return call.reading(origin.get());
                }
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
}
