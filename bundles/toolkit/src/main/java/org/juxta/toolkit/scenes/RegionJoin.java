package org.juxta.toolkit.scenes;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.ImageNames;

/** Adds the regions of one input to the scenes of another. */
public final class RegionJoin {
    private static final String OBJECT_TYPE = "objectType";
    private static final String ANNOTATION = "annotation";
    private static final Set<String> DETECTIONS = Set.of("cell", "detection", "tile");

    private RegionJoin() {}

    /**
     * The scenes with the {@link Regions} of their images as further objects. Of a file from QuPath, the annotations
     * serve as regions and the detections as objects, so one file can be both inputs. A region's label that an object
     * has too becomes {@code Tumor region}.
     *
     * @param scale what the regions' coordinates are multiplied by
     * @throws InputException if no image gets a region
     */
    public static SceneCollection join(SceneCollection scenes, SceneCollection regions, double scale, Job job) {
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw new InputException("--region-scale must be above 0, not " + scale);
        }
        if (!scenes.hasShapes()) {
            throw new InputException("--regions needs places, which this input's objects lack");
        }
        int[] partners = pair(scenes, regions);
        boolean detected = scenes.scenes().stream()
                .anyMatch(scene -> objects(scene).anyMatch(object -> DETECTIONS.contains(type(scene, object))));
        SceneBuilder builder = new SceneBuilder(scenes.sceneCount(), scenes.objectCount());
        Set<String> taken = new HashSet<>();
        for (Scene scene : scenes.scenes()) {
            int copy = SceneCopies.open(scene, scene.id(), builder);
            objects(scene)
                    .filter(object -> !(detected && type(scene, object).equals(ANNOTATION)))
                    .forEach(object -> {
                        taken.add(scene.labelName(object));
                        SceneCopies.add(scene, object, copy, builder);
                    });
        }
        int served = 0;
        for (int scene = 0; scene < partners.length; scene++) {
            if (partners[scene] != ImageNames.UNPAIRED) {
                served += Math.min(1, add(regions.scene(partners[scene]), scene, scale, taken, builder));
            }
        }
        if (served == 0) {
            throw new InputException("--regions has no region for any image; a file of regions is named after its"
                    + " image"
                    + (partners.length > 0 ? ", such as '" + scenes.scene(0).id() + "'" : "")
                    + ", and holds shapes with an area");
        }
        job.tally("images without regions", partners.length - served);
        job.tally(
                "files of regions without an image",
                regions.sceneCount()
                        - IntStream.of(partners)
                                .filter(at -> at != ImageNames.UNPAIRED)
                                .count());
        SceneCollection joined = builder.build();
        return scenes.unitKey().map(joined::withUnit).orElse(joined);
    }

    private static int add(Scene from, int scene, double scale, Set<String> taken, SceneBuilder builder) {
        int[] areas = objects(from)
                .filter(object -> from.shape(object).area() > 0 && !DETECTIONS.contains(type(from, object)))
                .toArray();
        for (int object : areas) {
            String label = from.labelName(object);
            while (taken.contains(label)) {
                label += " " + Regions.REGION;
            }
            int added = builder.add(
                    scene, builder.label(label), 0, from.shape(object).moved(Frame.of(1, 1), Frame.of(scale, scale)));
            builder.textId(added, Regions.REGION + "-" + from.objectId(object));
            builder.attribute(added, Regions.ROLE, Regions.REGION);
        }
        return areas.length;
    }

    private static int[] pair(SceneCollection scenes, SceneCollection regions) {
        if (scenes.sceneCount() == 1 && regions.sceneCount() == 1) {
            return new int[] {0};
        }
        List<String> images = scenes.scenes().stream().map(Scene::id).toList();
        List<String> files = regions.scenes().stream().map(Scene::id).toList();
        return ImageNames.pair(images, files, new ImageNames.Doubts() {
            @Override
            public InputException twoTakers(int offer, int first, int second) {
                return new InputException("the regions '" + files.get(offer) + "' could be those of the image '"
                        + images.get(first) + "' or of '" + images.get(second) + "'");
            }

            @Override
            public InputException twoOffers(int taker, int first, int second) {
                return new InputException("the image '" + images.get(taker) + "' could have the regions '"
                        + files.get(first) + "' or '" + files.get(second) + "'");
            }
        });
    }

    private static IntStream objects(Scene scene) {
        return IntStream.range(0, scene.size());
    }

    private static String type(Scene scene, int object) {
        return scene.attributes(object).getOrDefault(OBJECT_TYPE, "");
    }
}
