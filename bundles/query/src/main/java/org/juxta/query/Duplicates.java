package org.juxta.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.juxta.api.audit.Convention;
import org.juxta.api.audit.Finding;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.geometry.Outline;

/** Finds the objects that repeat one of their label with a lower id. One thread's share. */
final class Duplicates {
    /** The least intersection over union. Shapes without an area must have the same bounds. */
    private static final double LEAST_OVERLAP = 0.8;

    /** So few objects are compared pair by pair, which is faster than sorting them. */
    private static final int FEW = 32;

    private final Corpus corpus;
    private final List<Finding> findings = new ArrayList<>();
    private int[] originals = {};
    private double[] overlaps = {};

    private Duplicates(Corpus corpus) {
        this.corpus = corpus;
    }

    static Inspection in(Corpus corpus) {
        List<Finding> findings = corpus
                .sweep(
                        "seeking duplicates",
                        corpus.candidates(List.of()),
                        () -> new Duplicates(corpus),
                        Duplicates::visit)
                .stream()
                .flatMap(share -> share.findings.stream())
                .toList();
        return new Inspection(
                new Convention(Rulebook.NO_DUPLICATES, Optional.empty(), corpus.scenes.objectCount(), findings.size()),
                findings);
    }

    private void visit(Scene scene) {
        if (overlaps.length < scene.size()) {
            originals = new int[scene.size()];
            overlaps = new double[scene.size()];
        }
        Arrays.fill(overlaps, 0, scene.size(), 0);
        if (scene.size() > FEW) {
            sweep(scene);
        } else {
            for (int a = 0; a < scene.size(); a++) {
                for (int b = 0; b < a; b++) {
                    compare(scene, a, b);
                }
            }
        }
        for (int object = 0; object < scene.size(); object++) {
            if (overlaps[object] > 0) {
                findings.add(finding(scene, object));
            }
        }
    }

    /** The left edges of two boxes that overlap enough are at most a fifth of the wider apart. */
    private void sweep(Scene scene) {
        Box[] boxes = new Box[scene.size()];
        Arrays.setAll(boxes, scene::bounds);
        Integer[] order = new Integer[boxes.length];
        Arrays.setAll(order, object -> object);
        Arrays.sort(
                order,
                Comparator.<Integer>comparingInt(scene::label)
                        .thenComparingDouble(object -> boxes[object].minX())
                        .thenComparingDouble(object -> boxes[object].minY()));
        for (int at = 0; at < order.length; at++) {
            corpus.job.check();
            Box box = boxes[order[at]];
            for (int next = at + 1;
                    next < order.length
                            && scene.label(order[next]) == scene.label(order[at])
                            && isInReach(box, boxes[order[next]]);
                    next++) {
                compare(scene, order[at], order[next]);
            }
        }
    }

    private static boolean isInReach(Box box, Box later) {
        return box.width() > 0
                ? later.minX() - box.minX() <= box.width() * (1 - LEAST_OVERLAP) / LEAST_OVERLAP
                : later.minX() == box.minX() && later.minY() == box.minY();
    }

    private void compare(Scene scene, int a, int b) {
        double overlap = scene.label(a) == scene.label(b) && scene.hasShape(a) && scene.hasShape(b)
                ? overlap(scene.shape(a), scene.shape(b))
                : 0;
        if (overlap >= LEAST_OVERLAP) {
            Comparator<Integer> byId = Ids.objectsOf(scene).thenComparing(Comparator.naturalOrder());
            int copy = byId.compare(a, b) > 0 ? a : b;
            int original = a + b - copy;
            if (overlap > overlaps[copy]
                    || (overlap == overlaps[copy] && byId.compare(original, originals[copy]) < 0)) {
                overlaps[copy] = overlap;
                originals[copy] = original;
            }
        }
    }

    /** That of the bounds first, and then that of the shapes. */
    private static double overlap(Shape a, Shape b) {
        Box first = a.bounds();
        Box second = b.bounds();
        if (!Boxes.intersect(first, second)) {
            return 0;
        }
        if (a.area() == 0 || b.area() == 0) {
            return a.area() == b.area()
                            && Boxes.squaredOverhang(first, second) + Boxes.squaredOverhang(second, first) == 0
                    ? 1
                    : 0;
        }
        double ofBounds = share(first, second, Boxes.sharedArea(first, second));
        return ofBounds < LEAST_OVERLAP || (a instanceof Box && b instanceof Box)
                ? ofBounds
                : share(a, b, new Outline(a).sharedArea(new Outline(b)));
    }

    private static double share(Shape a, Shape b, double shared) {
        return Math.min(1, shared / (a.area() + b.area() - shared));
    }

    private Finding finding(Scene scene, int copy) {
        String original = Reasons.name(scene, originals[copy]);
        return new Finding(
                scene.index(),
                OptionalInt.of(copy),
                List.of(originals[copy]),
                Finding.Kind.DUPLICATE,
                Rulebook.NO_DUPLICATES,
                overlaps[copy] == 1
                        ? "has the same shape as " + original
                        : "shares " + (int) (100 * overlaps[copy]) + "% of their joint area with " + original,
                // From a half at the least overlap to 1 for an exact copy.
                1 - (1 - overlaps[copy]) / (2 * (1 - LEAST_OVERLAP)));
    }
}
