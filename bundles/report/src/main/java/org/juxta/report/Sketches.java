package org.juxta.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.report.Placer.Tie;
import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.notation.Notation;

/** Draws queries as diagrams, in a square of 100 units. */
final class Sketches {
    private static final int MOST_FIGURES = 8;
    private static final double MIDDLE = 50;
    private static final double FILLED = 80;
    private static final double RING = 23;

    /**
     * @param layout {@code placed} if the figures lie as the query says, {@code near} if they are neighbours in any
     *     direction, and else {@code loose}
     * @param tags what the query says of the whole image
     */
    record Sketch(String layout, List<Integer> labels, List<Figure> figures, List<String> tags) {}

    record Figure(int label, boolean absent, long x, long y, long width, long height) {}

    private record Task(int count, List<Tie> ties) {}

    private final Album album;
    private final LeasedModel model;
    private final Placer placer;
    private final Map<Task, Optional<List<Box>>> placements = new HashMap<>();

    Sketches(Album album, LeasedModel model, Frame image) {
        this.album = album;
        this.model = model;
        placer = new Placer(model.relator(), image);
    }

    Sketch of(Query query, boolean ofNeighbours) {
        int count = Math.min(MOST_FIGURES, query.objects().size());
        List<Tie> ties = ties(query);
        Optional<List<Box>> placed = ties.isEmpty() || count < query.objects().size()
                ? Optional.empty()
                : placements.computeIfAbsent(
                        new Task(count, ties), task -> placer.place(count, ties).map(Sketches::fitted));
        List<Box> boxes = placed.orElseGet(() -> ring(count));
        List<Figure> figures = IntStream.range(0, count)
                .mapToObj(object -> figure(query.objects().get(object), boxes.get(object)))
                .toList();
        boolean near = ofNeighbours && ties.isEmpty() && count > 1;
        return new Sketch(placed.isPresent() ? "placed" : near ? "near" : "loose", labels(query), figures, tags(query));
    }

    private List<Integer> labels(Query query) {
        Stream<String> counted = query.clauses().stream()
                .flatMap(clause -> clause instanceof Clause.AtLeast least ? least.label().stream() : Stream.empty());
        return album.labels(Stream.concat(query.objects().stream().map(Query.Role::label), counted)
                .distinct()
                .toList());
    }

    /** An object that must be absent is drawn where it must not be. */
    private List<Tie> ties(Query query) {
        List<Tie> ties = new ArrayList<>();
        for (Clause clause : query.clauses()) {
            if (clause instanceof Clause.Related pair) {
                BitSet codes = model.vocabulary().meaning(pair.relation()).orElseGet(BitSet::new);
                if (pair.negated() && Math.max(pair.a(), pair.b()) < query.size()) {
                    codes.flip(0, model.vocabulary().size());
                }
                ties.add(new Tie(pair.a(), codes, pair.b()));
            }
        }
        return ties;
    }

    private static List<String> tags(Query query) {
        List<String> tags = new ArrayList<>();
        for (Clause clause : query.clauses()) {
            String sign = clause.negated() ? Notation.not("") : "";
            if (clause instanceof Clause.Described fact) {
                tags.add(sign + fact.key() + "=" + fact.value());
            } else if (clause instanceof Clause.AtLeast least) {
                tags.add(sign + Notation.atLeast(least.count(), least.label()));
            }
        }
        return tags;
    }

    private Figure figure(Query.Role role, Box box) {
        long x = Math.round(box.minX());
        long y = Math.round(box.minY());
        return new Figure(
                album.label(role.label()), role.absent(), x, y, Math.round(box.maxX()) - x, Math.round(box.maxY()) - y);
    }

    private static List<Box> fitted(List<Box> boxes) {
        Box all = boxes.stream().reduce(Boxes::around).orElseThrow();
        double side = Math.max(all.width(), all.height());
        Frame around = new Frame(all.centreX() - side / 2, all.centreY() - side / 2, side, side);
        Frame square = new Frame(MIDDLE - FILLED / 2, MIDDLE - FILLED / 2, FILLED, FILLED);
        return boxes.stream().map(box -> box.moved(around, square)).toList();
    }

    private static List<Box> ring(int count) {
        double reach = count == 1 ? 0 : RING;
        double half = Math.min(14, 60.0 / Math.max(1, count));
        return IntStream.range(0, count)
                .mapToDouble(at -> 2 * Math.PI * at / count)
                .mapToObj(angle -> Box.point(MIDDLE - reach * Math.cos(angle), MIDDLE - reach * Math.sin(angle)))
                .map(at -> new Box(at.minX() - half, at.minY() - half, at.minX() + half, at.minY() + half))
                .toList();
    }
}
