package org.juxta.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Finder;
import org.juxta.api.extract.Found;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Rendering;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.LeasedExtractor;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;

/** An extractor in the hands of one job. */
final class ExtractorLease implements LeasedExtractor {
    private static final String DEFAULT_EXTRACTOR = "locales";

    private final Imaging imaging;
    private final Registration<Extractor> extractor;
    private final Arguments arguments;
    private final Job job;

    ExtractorLease(Catalogue catalogue, Optional<Imaging> imaging, Choice choice, Job job) {
        this.imaging = imaging.orElseThrow(
                () -> new JuxtaException("images need the feature 'imaging', which is left out or stopped"));
        this.job = job;
        extractor = catalogue.find(Kind.EXTRACTOR, choice.name().orElse(DEFAULT_EXTRACTOR));
        catalogue.requireTaken(choice.arguments(), Kind.EXTRACTOR, extractor.name(), List.of(extractor));
        arguments = extractor.lease(choice.arguments(), job);
    }

    @Override
    public String name() {
        return extractor.name();
    }

    @Override
    public boolean isFinishParameter(String parameter) {
        return extractor.call(job, extractor.extension()::finishParameters).stream()
                .map(Parameter::name)
                .anyMatch(parameter::equals);
    }

    @Override
    public SceneCollection read(Path input) {
        ImageSet set = images(input);
        SceneCollection scenes = extract(set, set.images(), set.rendering());
        if (scenes.sceneCount() == 0) {
            throw InputException.in(input, "none of its images could be read");
        }
        return finish(scenes);
    }

    @Override
    public ImageSet images(Path input) {
        Reading.requireExists(input);
        try {
            return imaging.list(input, arguments, job);
        } catch (IOException e) {
            throw Reading.unreadable(input, e, job);
        }
    }

    @Override
    public SceneCollection extract(ImageSet set, List<ImageEntry> images, Rendering rendering) {
        Finder finder = extractor.call(job, () -> extractor.extension().finder(arguments, job));
        List<SceneBuilder> parts =
                Stream.generate(SceneBuilder::new).limit(images.size()).toList();
        job.parallel("extracting", images.size(), index -> {
            ImageEntry entry = images.get(index);
            set.read(entry, image -> add(entry, image, find(finder, entry, image, rendering), parts.get(index)));
        });
        return SceneBuilder.merge(parts);
    }

    private List<Found> find(Finder finder, ImageEntry entry, Image image, Rendering rendering) {
        try {
            return extractor.call(job, () -> List.copyOf(finder.find(image, rendering)));
        } catch (InputException e) {
            // A decoder's message names the file already, and an extractor's cannot.
            String cause = Objects.requireNonNull(e.getMessage());
            throw cause.startsWith(entry.file().toString()) ? e : InputException.in(entry.file(), cause);
        }
    }

    private static void add(ImageEntry entry, Image image, List<Found> objects, SceneBuilder builder) {
        int scene = builder.scene(entry.id());
        builder.size(scene, image.width(), image.height());
        entry.descriptors().forEach((key, value) -> builder.descriptor(scene, key, value));
        Found.addAll(objects, builder, scene);
    }

    @Override
    public SceneCollection finish(SceneCollection scenes) {
        SceneCollection finished =
                extractor.call(job, () -> extractor.extension().finish(scenes, arguments, job));
        job.check();
        job.note("objects found by the extractor " + name());
        if (!finished.descriptorKeys().contains(ImageEntry.VOLUME)) {
            return finished;
        }
        String[] volumes = finished.scenes().stream()
                .map(scene -> scene.descriptor(ImageEntry.VOLUME).orElseGet(scene::id))
                .toArray(String[]::new);
        return finished.withDescriptor(ImageEntry.VOLUME, volumes).withUnit(ImageEntry.VOLUME);
    }
}
