package org.juxta.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.relation.Radius;
import org.juxta.api.report.Backdrops;
import org.juxta.api.report.Backdrops.Backdrop;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.picture.Contours;

/** Draws objects among their neighbours. The first exhibits get all the detail, since the budgets are spent in order. */
final class Exhibits {
    /** For all outlines together. Beyond it, marked objects are boxes and the others are left out. */
    static final int OUTLINE_BYTES = 3_000_000;

    private static final int MOST_OTHERS = 400;

    /** Objects marked in a view. The reach is the radius about the first, in the view's units. */
    record Exhibit(int view, List<Mark> marks, Optional<Reach> reach, String caption) {
        static Exhibit plain(int view, String caption) {
            return new Exhibit(view, List.of(), Optional.empty(), caption);
        }
    }

    /** An object, with a point on its top where its name goes, and its other bounds. */
    record Mark(Trace trace, String id, long x, long y, long left, long right, long bottom) {}

    record Reach(long x, long y, long radius) {}

    private record Part(int scene, Frame frame) {}

    private final Album album;
    private final Backdrops backdrops;
    private final Job job;
    private final Map<Integer, Optional<Backdrop>> found = new HashMap<>();
    private final Map<Integer, Ground> grounds = new HashMap<>();
    private final Map<Part, Integer> views = new HashMap<>();
    private long outlineBytes;

    Exhibits(Album album, Backdrops backdrops, Job job) {
        this.album = album;
        this.backdrops = backdrops;
        this.job = job;
    }

    boolean hasImage(Scene scene) {
        return backdrop(scene).isPresent();
    }

    Exhibit of(Scene scene, List<Integer> objects, Optional<Radius> radius, String caption) {
        job.check();
        List<Integer> placed =
                objects.stream().distinct().filter(scene::hasShape).toList();
        Ground ground = grounds.computeIfAbsent(scene.index(), unused -> ground(scene));
        Frame part = Closeup.of(
                scene,
                ground.frame(),
                ground.backdrop().isPresent(),
                placed,
                radius.map(Radius::length).orElse(0.0));
        int view =
                views.computeIfAbsent(new Part(scene.index(), part), unused -> album.add(draft(scene, ground, part)));
        boolean boxed = isSpent() && placed.stream().anyMatch(object -> !(scene.shape(object) instanceof Box));
        return new Exhibit(
                view,
                placed.stream().map(object -> mark(scene, object, part, boxed)).toList(),
                radius.filter(unused -> !placed.isEmpty()).map(length -> reach(scene, placed.get(0), length, part)),
                Album.note(caption, boxed ? "outlines are drawn as boxes to keep the file small" : ""));
    }

    private Optional<Backdrop> backdrop(Scene scene) {
        return found.computeIfAbsent(scene.index(), unused -> backdrops.of(scene));
    }

    private Ground ground(Scene scene) {
        return backdrop(scene)
                .map(image ->
                        album.takesPictures() ? Ground.of(scene, image, job) : Ground.blank(scene, Album.OVER_BUDGET))
                .orElseGet(() -> Ground.blank(scene, ""));
    }

    private boolean isSpent() {
        return outlineBytes > OUTLINE_BYTES;
    }

    private Album.Draft draft(Scene scene, Ground ground, Frame part) {
        List<Integer> inside = isSpent() ? List.of() : inside(scene, part);
        Map<String, Trace> others = new TreeMap<>();
        inside.stream().limit(MOST_OTHERS).forEach(object -> {
            Trace trace = trace(scene, object, contours(scene.shape(object), part));
            others.merge(trace.dots() + scene.labelName(object), trace, Trace::and);
        });
        return new Album.Draft(
                scene.id(),
                canvas(part),
                ground.backdrop().map(unused -> () -> ground.pixels(part)),
                Album.note(
                        ground.note(),
                        part.equals(ground.frame())
                                ? ""
                                : "around x " + Math.round(part.minX() + part.width() / 2) + ", y "
                                        + Math.round(part.minY() + part.height() / 2),
                        inside.size() > MOST_OTHERS
                                ? "only the " + MOST_OTHERS + " objects nearest the middle are drawn"
                                : ""),
                List.copyOf(others.values()));
    }

    /** The objects that reach into a part, from its middle outward. */
    private static List<Integer> inside(Scene scene, Frame part) {
        Box box = new Box(part.minX(), part.minY(), part.minX() + part.width(), part.minY() + part.height());
        return IntStream.range(0, scene.size())
                .filter(object -> scene.hasShape(object) && Boxes.intersect(box, scene.bounds(object)))
                .boxed()
                .sorted(Comparator.comparingDouble(object ->
                        Math.hypot(scene.centreX(object) - box.centreX(), scene.centreY(object) - box.centreY())))
                .toList();
    }

    private Mark mark(Scene scene, int object, Frame part, boolean boxed) {
        Contours contours = contours(boxed ? scene.bounds(object) : scene.shape(object), part);
        Box bounds = scene.bounds(object).moved(part, canvas(part));
        return new Mark(
                trace(scene, object, contours),
                scene.objectId(object),
                Math.round(contours.top().getX()),
                Math.round(contours.top().getY()),
                Math.round(bounds.minX()),
                Math.round(bounds.maxX()),
                Math.round(bounds.maxY()));
    }

    private Trace trace(Scene scene, int object, Contours contours) {
        Trace trace = Trace.of(album.label(scene.labelName(object)), contours);
        outlineBytes += trace.path().length();
        return trace;
    }

    private static Reach reach(Scene scene, int object, Radius radius, Frame part) {
        Box centre = Box.point(scene.centreX(object), scene.centreY(object)).moved(part, canvas(part));
        return new Reach(
                Math.round(centre.minX()),
                Math.round(centre.minY()),
                Math.round(radius.length() * canvas(part).width() / part.width()));
    }

    private static Contours contours(Shape shape, Frame part) {
        return Contours.of(shape, part, canvas(part));
    }

    private static Frame canvas(Frame part) {
        return Album.canvas(part.width(), part.height());
    }
}
