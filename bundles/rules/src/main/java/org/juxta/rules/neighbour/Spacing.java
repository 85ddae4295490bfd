package org.juxta.rules.neighbour;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.toolkit.scenes.Regions;

/** Tells crowded scenes, and chooses a radius for them. */
public final class Spacing {
    /** From so many objects in the median scene, nearly any labels meet in nearly every one. */
    private static final int CROWD_OF_POINTS = 50;
    /** Relations still tell scenes apart up to here. */
    private static final int CROWD_OF_SHAPES = 200;

    /** Enough for the largest neighbourhood. */
    private static final int NEIGHBOURS = Crowd.MOST_SIZE - 1;

    private static final int LEAST_SAMPLE = 101;
    private static final int MOST_SAMPLE = 4001;
    private static final int DISTANCES = 50_000_000;
    private static final MathContext ROUNDED = new MathContext(2);

    /** An object of the sample. Its lot depends on its place alone, so the order of rows does not choose it. */
    private record Pick(long lot, Scene scene, int object) {}

    private static final Comparator<Pick> BY_LOT =
            Comparator.comparingLong(Pick::lot).thenComparing(pick -> pick.scene.id());

    private Spacing() {}

    public static boolean isCrowded(Inquiry inquiry) {
        SceneCollection scenes = inquiry.scenes();
        int[] sizes = scenes.scenes().stream().mapToInt(Scene::size).sorted().toArray();
        int median = sizes.length == 0 ? 0 : sizes[sizes.length / 2];
        if (!scenes.hasShapes() || median < CROWD_OF_POINTS) {
            return false;
        }
        return median >= CROWD_OF_SHAPES
                || sizes.length < Inquiry.LEAST_WITNESSES
                || !inquiry.hasModel()
                || !Regions.labels(scenes).isEmpty();
    }

    /**
     * The inquiry's radius, or else one that suits its scenes if one is needed.
     *
     * @throws InputException if shuffling is to stay within regions, and there are none
     */
    public static Optional<Radius> radius(Inquiry inquiry, boolean needed) {
        RuleQuery query = inquiry.query();
        if (query.shufflesWithinRegions() && Regions.labels(inquiry.scenes()).isEmpty()) {
            throw new InputException("--within-regions needs regions; give them with --regions");
        }
        if (query.maxSize() > Crowd.MOST_SIZE && (needed || query.radius().isPresent())) {
            inquiry.job().note("neighbourhoods have at most " + Crowd.MOST_SIZE + " objects");
        }
        return query.radius()
                .or(() -> needed || query.shufflesWithinRegions()
                        ? choose(inquiry.scenes(), inquiry.job())
                        : Optional.empty());
    }

    /** The distance within which half of the objects have three neighbours, if any scene has so many. */
    private static Optional<Radius> choose(SceneCollection scenes, Job job) {
        BitSet regions = Regions.labels(scenes);
        List<Pick> sample = sample(scenes, regions);
        Map<Integer, double[]> places = new ConcurrentHashMap<>();
        double[] reaches = new double[sample.size()];
        job.parallel("measuring the spacing", reaches.length, at -> {
            Pick pick = sample.get(at);
            reaches[at] = reach(pick, places.computeIfAbsent(pick.scene.index(), index -> places(pick.scene, regions)));
        });
        double[] sorted =
                DoubleStream.of(reaches).filter(Double::isFinite).sorted().toArray();
        if (sorted.length == 0) {
            return Optional.empty();
        }
        BigDecimal median = BigDecimal.valueOf(sorted[sorted.length / 2]);
        BigDecimal rounded = median.round(ROUNDED);
        // On a lattice, rounding down would lose the very neighbours that set the median.
        boolean tooShort = rounded.doubleValue() < sorted[sorted.length / 4];
        Radius radius = new Radius((tooShort ? rounded.add(rounded.ulp()) : rounded).doubleValue());
        job.note("chose --radius " + radius + ", within which about half of the objects have three neighbours");
        return Optional.of(radius);
    }

    private static List<Pick> sample(SceneCollection scenes, BitSet regions) {
        int largest = scenes.scenes().stream().mapToInt(Scene::size).max().orElse(0);
        int wanted = Math.max(LEAST_SAMPLE, Math.min(MOST_SAMPLE, DISTANCES / (largest + 1)));
        TreeSet<Pick> picks = new TreeSet<>(BY_LOT);
        long highest = Long.MAX_VALUE;
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size(); object++) {
                long lot = mix(mix(Double.doubleToLongBits(scene.centreX(object)))
                        + Double.doubleToLongBits(scene.centreY(object)));
                if (lot <= highest
                        && !regions.get(scene.label(object))
                        && picks.add(new Pick(lot, scene, object))
                        && picks.size() > wanted) {
                    picks.pollLast();
                    highest = picks.last().lot;
                }
            }
        }
        return List.copyOf(picks);
    }

    private static long mix(long bits) {
        return new SplittableRandom(bits).nextLong();
    }

    /** x, y, x, y … */
    private static double[] places(Scene scene, BitSet regions) {
        double[] places = new double[2 * scene.size()];
        for (int object = 0; object < scene.size(); object++) {
            places[2 * object] = regions.get(scene.label(object)) ? Double.NaN : scene.centreX(object);
            places[2 * object + 1] = scene.centreY(object);
        }
        return places;
    }

    /** The distance to the third nearest object that lies elsewhere. */
    private static double reach(Pick pick, double[] places) {
        double x = places[2 * pick.object];
        double y = places[2 * pick.object + 1];
        double[] nearest = new double[NEIGHBOURS];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        for (int at = 0; at < places.length; at += 2) {
            double square = (places[at] - x) * (places[at] - x) + (places[at + 1] - y) * (places[at + 1] - y);
            if (square > 0 && square < nearest[NEIGHBOURS - 1]) {
                nearest[NEIGHBOURS - 1] = square;
                Arrays.sort(nearest);
            }
        }
        return Math.sqrt(nearest[NEIGHBOURS - 1]);
    }
}
