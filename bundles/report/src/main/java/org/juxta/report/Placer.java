package org.juxta.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.toolkit.geometry.Boxes;

/**
 * Places boxes so that a model gives the wanted relations between them. It knows no relation by name: it asks the
 * model about boxes on a grid, and prefers those that keep their relations when they are nudged.
 */
final class Placer {
    private static final int STEP = 6;
    private static final int SIDE = 144;
    private static final int USUAL = 24;
    private static final int[][] SIZES = {{24, 24}, {36, 36}, {12, 12}, {48, 48}, {72, 72}, {48, 24}, {24, 48}};
    private static final int[] NUDGES = {-6, -3, 0, 3, 6};
    private static final int BEAM = 24;

    private static final float NUDGE_COST = 0.06f;
    private static final double OVERLAP_COST = 0.6;
    private static final double CONTACT_COST = 0.15;
    private static final double DISTANCE_COST = 0.008;
    /** For each unit off the nearest of the eight main directions. */
    private static final double SKEW_COST = 0.01;

    private static final double SIZE_COST = 0.003;

    /** Object a must have one of these relations to object b. */
    record Tie(int a, BitSet codes, int b) {}

    private record Row(BitSet codes, boolean placedIsFirst, int placed) {}

    /** For each object the number of its box, or -1 until it is placed. */
    private record Trial(List<Integer> boxes, double cost) {}

    private final Relator relator;
    private final Frame imageFrame;
    private final List<Box> boxes = new ArrayList<>();
    private final Map<Row, float[]> rows = new HashMap<>();

    /** A model's distances are meant for images of about this size. */
    Placer(Relator relator, Frame image) {
        this.relator = relator;
        // A power of two keeps equal edges and centres equal.
        double side = SIDE * Math.scalb(1.0, Math.getExponent(Math.max(image.width(), image.height()) / SIDE));
        imageFrame = Frame.of(side, side);
        for (int[] size : SIZES) {
            for (int top = 0; top + size[1] <= SIDE; top += STEP) {
                for (int left = 0; left + size[0] <= SIDE; left += STEP) {
                    boxes.add(new Box(left, top, left + size[0], top + size[1]));
                }
            }
        }
    }

    /** A box for each of so many objects, if any were found. */
    Optional<List<Box>> place(int count, List<Tie> ties) {
        List<Trial> beam =
                List.of(new Trial(Stream.generate(() -> -1).limit(count).toList(), 0));
        List<Integer> placed = new ArrayList<>();
        while (placed.size() < count && !beam.isEmpty()) {
            int object = next(count, ties, placed);
            beam = extend(beam, object, placed, ties);
            placed.add(object);
        }
        return beam.stream()
                .min(Comparator.comparingDouble(Trial::cost))
                .map(best -> best.boxes().stream().map(boxes::get).toList());
    }

    /** The object with the most ties to those that are placed, and then with the most ties of all. */
    private static int next(int count, List<Tie> ties, List<Integer> placed) {
        return IntStream.range(0, count)
                .filter(object -> !placed.contains(object))
                .boxed()
                .max(Comparator.comparingInt(object -> ties.stream()
                        .filter(tie -> tie.a() == object || tie.b() == object)
                        .mapToInt(tie -> placed.contains(tie.a()) || placed.contains(tie.b()) ? ties.size() : 1)
                        .sum()))
                .orElseThrow();
    }

    private List<Trial> extend(List<Trial> beam, int object, List<Integer> placed, List<Tie> ties) {
        PriorityQueue<Trial> best =
                new PriorityQueue<>(Comparator.comparingDouble(Trial::cost).reversed());
        for (Trial trial : beam) {
            List<float[]> demands = ties.stream()
                    .filter(tie -> (tie.a() == object && placed.contains(tie.b()))
                            || (tie.b() == object && placed.contains(tie.a())))
                    .map(tie -> new Row(
                            tie.codes(), tie.b() == object, trial.boxes().get(tie.a() + tie.b() - object)))
                    .map(row -> rows.computeIfAbsent(row, this::fragilities))
                    .toList();
            List<Box> others =
                    placed.stream().map(trial.boxes()::get).map(boxes::get).toList();
            for (int box = 0; box < boxes.size(); box++) {
                double cost = trial.cost();
                for (float[] demand : demands) {
                    cost += demand[box];
                }
                cost += Double.isFinite(cost) ? clutter(boxes.get(box), others) : 0;
                if (cost
                        < (best.size() < BEAM
                                ? Double.POSITIVE_INFINITY
                                : best.element().cost())) {
                    List<Integer> chosen = new ArrayList<>(trial.boxes());
                    chosen.set(object, box);
                    best.add(new Trial(chosen, cost));
                    if (best.size() > BEAM) {
                        best.remove();
                    }
                }
            }
        }
        return List.copyOf(best);
    }

    /** How much a box spoils the picture. The first must lie in the middle, to leave room on all sides. */
    private static double clutter(Box box, List<Box> others) {
        if (others.isEmpty() && (box.centreX() != SIDE / 2.0 || box.centreY() != SIDE / 2.0)) {
            return Double.POSITIVE_INFINITY;
        }
        double cost = SIZE_COST
                * (Math.abs(box.width() - USUAL)
                        + Math.abs(box.height() - USUAL)
                        + Math.abs(box.width() - box.height()));
        for (Box other : others) {
            double dx = Math.abs(box.centreX() - other.centreX());
            double dy = Math.abs(box.centreY() - other.centreY());
            if (Boxes.intersect(box, other)) {
                cost += CONTACT_COST + OVERLAP_COST * Boxes.sharedArea(box, other) / Math.min(box.area(), other.area());
            }
            cost += (box.equals(other) ? OVERLAP_COST : 0)
                    + SKEW_COST * Math.min(Math.min(dx, dy), Math.abs(dx - dy))
                    + DISTANCE_COST * Math.sqrt(dx * dx + dy * dy) / others.size();
        }
        return cost;
    }

    /** For each box, what the nudges cost that break its relation with a placed one; infinite if it lacks it. */
    private float[] fragilities(Row row) {
        float[] costs = new float[boxes.size()];
        for (int at = 0; at < costs.length; at++) {
            if (holds(row, boxes.get(at), 0, 0)) {
                for (int dx : NUDGES) {
                    for (int dy : NUDGES) {
                        costs[at] += holds(row, boxes.get(at), dx, dy) ? 0 : NUDGE_COST;
                    }
                }
            } else {
                costs[at] = Float.POSITIVE_INFINITY;
            }
        }
        return costs;
    }

    private boolean holds(Row row, Box box, int dx, int dy) {
        Box placed = inImage(boxes.get(row.placed()), 0, 0);
        Box moved = inImage(box, dx, dy);
        return row.codes()
                .get(
                        row.placedIsFirst()
                                ? relator.relate(placed, moved, imageFrame)
                                : relator.relate(moved, placed, imageFrame));
    }

    private Box inImage(Box box, int dx, int dy) {
        return box.moved(new Frame(-dx, -dy, SIDE, SIDE), imageFrame);
    }
}
