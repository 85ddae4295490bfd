package org.juxta.retrieval;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Window;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedDescriptor;
import org.juxta.api.retrieval.Tile;
import org.juxta.toolkit.files.Faults;

/** The services that retrieval builds on, in the hands of one job. */
record Tools(Juxta juxta, Imaging imaging, Job job) {
    /** The image files of an input, which must have some. */
    List<Path> files(Path input) {
        try {
            List<Path> files = imaging.files(input);
            if (files.isEmpty()) {
                throw InputException.in(input, "holds no images");
            }
            return files;
        } catch (IOException e) {
            throw Faults.unreadable(input, e);
        }
    }

    ImageSet images(List<Path> files, Arguments arguments) {
        return imaging.list(files, arguments, job);
    }

    Pixels pixels(Tile tile, Rendering rendering) {
        Window window = tile.window();
        for (ImageEntry entry : images(List.of(tile.file()), Arguments.NONE).images()) {
            if (entry.id().equals(tile.file() + tile.mark())) {
                try (Image image = entry.open()) {
                    if (window.endX() <= image.width() && window.endY() <= image.height()) {
                        return image.pixels(window, rendering);
                    }
                }
            }
        }
        throw InputException.in(tile.file(), "it has changed since it was indexed");
    }

    /**
     * Takes up a recipe, unless the user asks for something else.
     *
     * @param owner what has the recipe, for messages
     */
    Embedder resume(Recipe recipe, Choice asked, Object owner) {
        requireSame(owner, "descriptor", recipe.descriptor(), asked.name().orElse(recipe.descriptor()));
        if (asked.arguments().find(Imaging.BANDS).isPresent()) {
            List<Integer> bands =
                    images(List.of(), asked.arguments()).rendering().bands();
            requireSame(
                    owner,
                    Imaging.BANDS.name(),
                    Recipe.spelled(recipe.rendering().bands()),
                    Recipe.spelled(bands));
        }
        Map<String, String> recorded = recipe.settings().values();
        Map<String, String> arguments = new TreeMap<>(recorded);
        arguments.putAll(asked.arguments().values());
        LeasedDescriptor descriptor =
                juxta.descriptor(new Choice(Optional.of(recipe.descriptor()), new Arguments(arguments)), job);
        descriptor.settings().values().forEach((name, value) -> {
            if (asked.arguments().values().containsKey(name)) {
                requireSame(owner, name, recorded.getOrDefault(name, ""), value);
            }
        });
        return Embedder.of(recipe, descriptor)
                .filter(embedder -> isCompatible(descriptor, recipe.version()))
                .orElseThrow(() -> new InputException(owner + ": the descriptor '" + recipe.descriptor()
                        + "' has changed since the index was made (version " + recipe.version() + " then, "
                        + descriptor.version() + " now); make it again with index --rebuild"));
    }

    /** A built-in descriptor has the version of each release, and keeps its vectors. A plug-in makes no such promise. */
    private boolean isCompatible(LeasedDescriptor descriptor, String version) {
        return minor(descriptor.version()).equals(minor(version))
                || juxta.extensions().stream()
                        .anyMatch(info -> info.kind().equals(ExtensionInfo.DESCRIPTOR)
                                && info.name().equals(descriptor.name())
                                && info.state() == ExtensionInfo.State.ACTIVE
                                && info.source().equals(ExtensionInfo.BUILT_IN));
    }

    private static List<String> minor(String version) {
        return Stream.of(version.split("\\.", -1)).limit(2).toList();
    }

    /** An empty value stands for an option that was not given. */
    static void requireSame(Object index, String option, Object recorded, Object asked) {
        if (!recorded.equals(asked)) {
            throw new InputException(index + ": the index was made "
                    + (recorded.equals("") ? "without --" + option : "with --" + option + " " + recorded)
                    + ", not with --" + option + " " + asked + "; leave the option out, or make another index");
        }
    }
}
