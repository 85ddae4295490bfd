package org.juxta.extractor.locales;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.math3.ml.clustering.DoublePoint;
import org.apache.commons.math3.ml.clustering.KMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.clustering.MultiKMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.distance.EuclideanDistance;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.juxta.api.Job;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** Sorts the locales of each label into categories by k-means, and numbers these from the smallest locales up. */
final class Categories {
    private static final int MOST_ROUNDS = 100;
    private static final int TRIALS = 5;
    private static final long SEED = 1;

    /** Makes a quarter of the image's side count as much as e times the mass. */
    private static final double PLACE_WEIGHT = 4;

    /** For each label, the centres of its categories. */
    private final List<List<double[]>> centres = new ArrayList<>();

    Categories(SceneCollection scenes, int count, Job job) {
        List<List<double[]>> byLabel = Stream.<List<double[]>>generate(ArrayList::new)
                .limit(scenes.labels().size())
                .toList();
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size(); object++) {
                byLabel.get(scene.label(object)).add(traits(scene, object));
            }
        }
        for (List<double[]> traits : byLabel) {
            job.check();
            centres.add(centres(traits, count));
        }
    }

    private static List<double[]> centres(List<double[]> traits, int count) {
        // Sorted, so that the order of the images does not steer the seeding.
        List<DoublePoint> points =
                traits.stream().sorted(Arrays::compare).map(DoublePoint::new).toList();
        int possible = (int) points.stream().distinct().limit(count).count();
        KMeansPlusPlusClusterer<DoublePoint> once =
                new KMeansPlusPlusClusterer<>(possible, MOST_ROUNDS, new EuclideanDistance(), new Well19937c(SEED));
        return new MultiKMeansPlusPlusClusterer<>(once, TRIALS)
                .cluster(points).stream()
                        .map(cluster -> cluster.getCenter().getPoint())
                        .sorted(Comparator.comparingDouble(centre -> centre[0]))
                        .toList();
    }

    /** Size, eccentricity and place, whatever the size of the image. */
    private static double[] traits(Scene scene, int object) {
        Map<String, String> attributes = scene.attributes(object);
        double mass = Double.parseDouble(requireNonNull(attributes.get(Locales.MASS)));
        double variance = Double.parseDouble(requireNonNull(attributes.get(Locales.VARIANCE)));
        Frame image = scene.frame();
        return new double[] {
            StrictMath.log(mass / image.width() / image.height()),
            StrictMath.log((variance + 1) / mass),
            PLACE_WEIGHT * scene.centreX(object) / image.width(),
            PLACE_WEIGHT * scene.centreY(object) / image.height()
        };
    }

    /** The label with its category's number, as in {@code red-2}. */
    String label(Scene scene, int object) {
        double[] traits = traits(scene, object);
        List<double[]> own = centres.get(scene.label(object));
        int nearest = 0;
        for (int at = 1; at < own.size(); at++) {
            if (MathArrays.distance(traits, own.get(at)) < MathArrays.distance(traits, own.get(nearest))) {
                nearest = at;
            }
        }
        return scene.labelName(object) + "-" + (nearest + 1);
    }
}
