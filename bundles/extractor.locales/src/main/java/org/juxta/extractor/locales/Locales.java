package org.juxta.extractor.locales;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Finder;
import org.juxta.api.extract.Found;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.TileGrid;
import org.osgi.service.component.annotations.Component;

/** Feature localisation: the objects of an image are its areas of one colour, grey level or texture. */
@Component
public final class Locales implements Extractor {
    static final String MASS = "mass";
    static final String VARIANCE = "variance";

    private static final Parameter<Integer> COMMON = Parameter.integer(
                    "common", "Drop locales that are alike in this percentage of the images", 1, 100)
            .orElse(75);
    private static final Parameter<Boolean> KEEP_COMMON = Parameter.flag("keep-common", "Keep the common locales too");
    private static final Parameter<Integer> CATEGORIES = Parameter.integer(
            "categories", "Sort each label's locales into so many categories by size, spread and place", 2, 100);

    @Override
    public String name() {
        return "locales";
    }

    @Override
    public String description() {
        return "Areas of one colour, grey level or texture";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(
                Settings.TILE, Settings.FILL, Settings.MIN_MASS, Settings.FEATURES, COMMON, KEEP_COMMON, CATEGORIES);
    }

    @Override
    public List<Parameter<?>> finishParameters() {
        return List.of(COMMON, KEEP_COMMON, CATEGORIES);
    }

    @Override
    public Finder finder(Arguments arguments, Job job) {
        Settings settings = Settings.of(arguments);
        return (image, rendering) -> Localiser.find(
                        new TileGrid(image.width(), image.height(), settings.tile()),
                        window -> {
                            job.check();
                            return image.pixels(window, rendering);
                        },
                        settings,
                        Localiser.PIXELS_PER_STRIP)
                .stream()
                .map(Locales::found)
                .toList();
    }

    private static Found found(Patch patch) {
        Moments moments = patch.moments();
        return new Found(
                patch.label(),
                patch.envelope(),
                Map.of(
                        MASS,
                        Long.toString((long) moments.mass()),
                        VARIANCE,
                        Long.toString(Math.round(moments.variance()))));
    }

    @Override
    public SceneCollection finish(SceneCollection scenes, Arguments arguments, Job job) {
        SceneCollection kept = arguments.get(KEEP_COMMON) ? scenes : withoutCommon(scenes, arguments.get(COMMON), job);
        job.tally(
                "images without a locale (a lower --tile finds smaller areas)",
                kept.scenes().stream().filter(scene -> scene.size() == 0).count());
        return arguments
                .find(CATEGORIES)
                .map(count -> {
                    Categories categories = new Categories(kept, count, job);
                    return relabelled(kept, (scene, object) -> Optional.of(categories.label(scene, object)));
                })
                .orElse(kept)
                .withOrigins(Origins::of);
    }

    private static SceneCollection withoutCommon(SceneCollection scenes, int percent, Job job) {
        Commons commons = new Commons(scenes, percent);
        boolean[][] common = new boolean[scenes.sceneCount()][];
        job.parallel("comparing", common.length, index -> {
            Scene scene = scenes.scene(index);
            common[index] = new boolean[scene.size()];
            for (int object = 0; object < scene.size(); object++) {
                common[index][object] = commons.isCommon(scene, object);
                if (common[index][object]) {
                    job.tally("common locales dropped (--keep-common keeps them)", 1);
                }
            }
        });
        return relabelled(
                scenes,
                (scene, object) ->
                        common[scene.index()][object] ? Optional.empty() : Optional.of(scene.labelName(object)));
    }

    private interface Labeller {
        /** The object's new label, or none to drop it. */
        Optional<String> label(Scene scene, int object);
    }

    private static SceneCollection relabelled(SceneCollection scenes, Labeller labeller) {
        SceneBuilder builder = new SceneBuilder();
        for (Scene scene : scenes.scenes()) {
            int index = builder.scene(scene.id());
            scene.imageSize().ifPresent(size -> builder.size(index, size.width(), size.height()));
            scene.descriptors().forEach((key, value) -> builder.descriptor(index, key, value));
            for (int object = 0; object < scene.size(); object++) {
                Optional<String> label = labeller.label(scene, object);
                if (label.isPresent()) {
                    long id = Long.parseLong(scene.objectId(object));
                    int added = builder.add(index, builder.label(label.get()), id, scene.shape(object));
                    scene.attributes(object).forEach((key, value) -> builder.attribute(added, key, value));
                }
            }
        }
        return builder.build();
    }
}
