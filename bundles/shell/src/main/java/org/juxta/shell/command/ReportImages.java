package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Imaging;
import org.juxta.api.read.SceneReader;
import org.juxta.api.report.Backdrops;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.FileNames;

/** Where a report takes its images from. Each must really lie in the folder in which it was sought. */
final class ReportImages implements Backdrops {
    private static final List<String> IMAGE_FOLDERS = List.of("images", "JPEGImages");
    private static final Set<String> ANNOTATION_FOLDERS = Set.of("annotations", "labels", "labeltxt", "masks");

    private final Invocation call;
    private final Arguments arguments;
    private final List<Backdrops> sources = new ArrayList<>();

    private ReportImages(Invocation call) {
        this.call = call;
        // A bad image costs the report one picture.
        arguments = call.inputArguments().with(SceneReader.SKIP_BAD.name(), true);
    }

    /** Those of a folder that the user named. */
    static Backdrops in(Path folder, SceneCollection scenes, Invocation call) throws IOException {
        ReportImages images = new ReportImages(call);
        images.add(folder, scenes.scenes());
        return images;
    }

    /** Those that the inputs hold or name, or that lie where data sets usually have them. */
    static Backdrops near(List<Path> inputs, SceneCollection scenes, Invocation call) throws IOException {
        ReportImages images = new ReportImages(call);
        for (Path input : inputs) {
            if (Files.isDirectory(input) || Files.isRegularFile(input)) {
                images.addNear(
                        input,
                        scenes.scenes().stream()
                                .filter(scene -> mayComeFrom(input, inputs, scene))
                                .toList());
            }
        }
        return images;
    }

    /** Two inputs that are compared may each have an image of the same name. */
    private static boolean mayComeFrom(Path input, List<Path> inputs, Scene scene) {
        return scene.descriptor(InputOptions.INPUT_KEY)
                .flatMap(ReportImages::path)
                .filter(inputs::contains)
                .map(input::equals)
                .orElse(true);
    }

    private void addNear(Path input, List<Scene> scenes) throws IOException {
        Path folder = Files.isDirectory(input) ? input : Objects.requireNonNullElse(input.getParent(), Path.of(""));
        if (!input.equals(folder)) {
            Set<Integer> own = scenes.stream().map(Scene::index).collect(Collectors.toSet());
            sources.add(scene -> own.contains(scene.index()) ? named(folder, scene) : Optional.empty());
        }
        // Masks are images too, but those beside them are the ones to see.
        boolean hasSiblings = ANNOTATION_FOLDERS.contains(FileNames.name(folder).toLowerCase(Locale.ROOT));
        List<Path> places = new ArrayList<>();
        IMAGE_FOLDERS.stream()
                .filter(unused -> hasSiblings)
                .map(folder::resolveSibling)
                .forEach(places::add);
        IMAGE_FOLDERS.stream().map(folder::resolve).forEach(places::add);
        places.add(input);
        for (Path place : places) {
            try {
                if (Files.exists(place)
                        && call.service(Imaging.class, "imaging").recognises(place)) {
                    add(place, scenes);
                    if (scenes.stream()
                            .allMatch(scene ->
                                    sources.get(sources.size() - 1).of(scene).isPresent())) {
                        return;
                    }
                }
            } catch (InputException unsure) {
                call.job().note("the report does not draw on " + unsure.getMessage());
            }
        }
    }

    private void add(Path place, List<Scene> scenes) throws IOException {
        Backdrops listed = new SceneImages(scenes, place, arguments, call);
        sources.add(scene ->
                listed.of(scene).filter(image -> liesIn(place, image.entry().file())));
    }

    /** The folder of a single file may be a home folder, so it is not searched: the scene must give the path. */
    private Optional<Backdrop> named(Path folder, Scene scene) {
        Optional<Path> file = path(scene.id().replace('\\', '/'))
                .map(folder::resolve)
                .filter(named -> FileNames.isImage(named) && Files.isRegularFile(named) && liesIn(folder, named));
        try {
            return file.isEmpty()
                    ? Optional.empty()
                    : new SceneImages(List.of(scene), file.get(), arguments, call).of(scene);
        } catch (InputException | IOException unreadable) {
            return Optional.empty();
        }
    }

    private boolean liesIn(Path folder, Path file) {
        try {
            if (file.toRealPath().startsWith(folder.toRealPath())) {
                return true;
            }
            call.job()
                    .note(
                            "the report leaves out images that lie outside their folder; --images can name where they are");
            return false;
        } catch (IOException gone) {
            return false;
        }
    }

    private static Optional<Path> path(String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<Backdrop> of(Scene scene) {
        for (Backdrops source : sources) {
            Optional<Backdrop> image = source.of(scene);
            if (image.isPresent()) {
                return image;
            }
        }
        return Optional.empty();
    }
}
