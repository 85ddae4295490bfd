package org.juxta.testkit;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** What all tasks about arrangements share, and every group of objects that one of them has to count. */
record Groups(
        SceneCollection scenes,
        Vocabulary vocabulary,
        Pairs pairs,
        Sample sample,
        int maxSize,
        Set<Integer> excludedLabels,
        Set<Integer> excludedRelations) {
    private static final int TOO_FAR = -1;

    /** Gives the code of "a is … b", or {@code TOO_FAR}. */
    interface Pairs {
        int relation(Scene scene, int a, int b);
    }

    private interface Visitor {
        void visit(Found found, Scene scene, int unit, int[] objects);
    }

    /** So many of a label's objects. */
    record Share(long count, long total) {}

    static Groups of(MiningTask any) {
        if (any instanceof ArrangementTask task) {
            return new Groups(
                    task.related().scenes(),
                    task.related().vocabulary(),
                    task.related()::relation,
                    task.sample(),
                    task.maxSize(),
                    task.excludedLabels(),
                    task.excludedRelations());
        }
        if (any instanceof NeighbourTask task) {
            return new Groups(
                    task.near().scenes(),
                    task.near().vocabulary(),
                    pairs(task.near()),
                    task.sample(),
                    task.maxSize(),
                    task.excludedLabels(),
                    task.excludedRelations());
        }
        ParticipationTask task = (ParticipationTask) any;
        return new Groups(
                task.scenes(),
                task.near().map(NeighbourScenes::vocabulary).orElse(Vocabulary.NONE),
                task.near().map(Groups::pairs).orElse((scene, a, b) -> 0),
                task.sample(),
                task.maxSize(),
                task.excludedLabels(),
                task.excludedRelations());
    }

    private static Pairs pairs(NeighbourScenes near) {
        return (scene, a, b) -> {
            int link = near.neighbours(scene).link(a, b);
            return link < 0 ? TOO_FAR : near.relation(scene, link);
        };
    }

    /** The arrangements that occur in so many units. */
    Map<Found, Long> byUnits(int minCount) {
        Map<Found, Set<Integer>> units = new LinkedHashMap<>();
        forEach((found, scene, unit, objects) ->
                units.computeIfAbsent(found, key -> new HashSet<>()).add(unit));
        Map<Found, Long> frequent = new LinkedHashMap<>();
        units.forEach((found, where) -> frequent.put(found, (long) where.size()));
        frequent.values().removeIf(count -> count < minCount);
        return frequent;
    }

    /** The arrangements whose positions all reach the counts of their labels, each with its weakest share. */
    Map<Found, Share> byParticipation(List<Integer> minCounts) {
        Map<Found, List<Set<List<Integer>>>> takers = new LinkedHashMap<>();
        forEach((found, scene, unit, objects) -> match(
                found,
                scene,
                objects,
                new int[0],
                takers.computeIfAbsent(
                        found,
                        key -> Stream.<Set<List<Integer>>>generate(HashSet::new)
                                .limit(objects.length)
                                .toList())));
        Map<Found, Share> frequent = new LinkedHashMap<>();
        takers.forEach((found, positions) ->
                weakest(found.labels(), positions, minCounts).ifPresent(share -> frequent.put(found, share)));
        return frequent;
    }

    private Optional<Share> weakest(List<Integer> labels, List<Set<List<Integer>>> positions, List<Integer> minCounts) {
        if (IntStream.range(0, labels.size())
                .anyMatch(at -> positions.get(at).size() < minCounts.get(labels.get(at)))) {
            return Optional.empty();
        }
        return IntStream.range(0, labels.size())
                .mapToObj(at -> new Share(positions.get(at).size(), total(labels.get(at))))
                .min((a, b) -> a.count() * b.total() == b.count() * a.total()
                        ? Long.compare(a.count(), b.count())
                        : Long.compare(a.count() * b.total(), b.count() * a.total()));
    }

    long total(int label) {
        return scenes.scenes().stream()
                .flatMapToInt(scene -> IntStream.range(0, scene.size()).map(scene::label))
                .filter(other -> other == label)
                .count();
    }

    /** Tries every way to put a group's objects at the positions of its arrangement. */
    private void match(Found found, Scene scene, int[] objects, int[] placed, List<Set<List<Integer>>> takers) {
        int next = placed.length;
        if (next == objects.length) {
            IntStream.range(0, next).forEach(at -> takers.get(at).add(List.of(scene.index(), placed[at])));
            return;
        }
        for (int object : objects) {
            boolean fits = scene.label(object) == found.labels().get(next);
            for (int at = 0; at < next && fits; at++) {
                fits = placed[at] != object
                        && pairs.relation(scene, placed[at], object)
                                == found.relations().get(next * (next - 1) / 2 + at);
            }
            if (fits) {
                match(found, scene, objects, with(placed, object), takers);
            }
        }
    }

    private void forEach(Visitor visitor) {
        for (int at = 0; at < sample.size(); at++) {
            subsets(scenes.scene(sample.scene(at)), sample.unit(at), new int[0], visitor);
        }
    }

    private void subsets(Scene scene, int unit, int[] chosen, Visitor visitor) {
        for (int next = chosen.length == 0 ? 0 : chosen[chosen.length - 1] + 1; next < scene.size(); next++) {
            int[] objects = with(chosen, next);
            int[] labels = new int[objects.length];
            Arrays.setAll(labels, at -> scene.label(objects[at]));
            Found found = Found.arrangement(labels, (i, j) -> pairs.relation(scene, objects[i], objects[j]));
            if (!found.relations().contains(TOO_FAR)
                    && Collections.disjoint(found.labels(), excludedLabels)
                    && Collections.disjoint(found.relations(), excludedRelations)) {
                visitor.visit(found, scene, unit, objects);
                if (objects.length < maxSize) {
                    subsets(scene, unit, objects, visitor);
                }
            }
        }
    }

    private static int[] with(int[] objects, int next) {
        int[] more = Arrays.copyOf(objects, objects.length + 1);
        more[objects.length] = next;
        return more;
    }
}
