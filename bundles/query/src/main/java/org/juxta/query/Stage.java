package org.juxta.query;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.query.Query;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Scene;

/**
 * The objects of one scene after another that have a query's labels, as <em>actors</em>: numbered from 0, label by
 * label. A pair is related only when it is asked for. Not thread-safe.
 */
final class Stage {
    /** The relations among so many actors are remembered. */
    private static final int MOST_REMEMBERED = 128;

    private static final int WORK_BETWEEN_CHECKS = 1 << 12;
    private static final int NONE = -1;

    private final Corpus corpus;
    private final Relator relator;
    private final @Nullable NeighbourScenes near;
    private final boolean byId;
    private final int[] labels;
    private final int[] groupOfRole;
    private final int[] starts;
    private int[] places = {};
    private int[] actorAt = {};
    private short[] codes = {};
    private int actors;
    private int work;
    private @Nullable Scene scene;

    /** With {@code byId} the actors of a label are in the order of their ids, and else in that of the input. */
    Stage(Corpus corpus, Query query, boolean byId) {
        this.corpus = corpus;
        this.byId = byId;
        relator = corpus.model.relator();
        near = corpus.neighbours.orElse(null);
        int[] ofRoles = query.objects().stream()
                .mapToInt(role -> corpus.label(role.label()))
                .toArray();
        labels = IntStream.of(ofRoles).distinct().sorted().toArray();
        groupOfRole = IntStream.of(ofRoles).map(this::groupOfLabel).toArray();
        starts = new int[labels.length + 2];
    }

    private int groupOfLabel(int label) {
        return Arrays.binarySearch(labels, label);
    }

    void enter(Scene next) {
        tick();
        scene = next;
        if (next.size() > actorAt.length) {
            actorAt = new int[next.size()];
            places = new int[next.size()];
        }
        // Counts are kept two ahead, so that dealing the objects out leaves each group's start in its place.
        Arrays.fill(starts, 0);
        for (int object = 0; object < next.size(); object++) {
            int group = Math.max(NONE, groupOfLabel(next.label(object)));
            actorAt[object] = group;
            if (group != NONE) {
                starts[group + 2]++;
            }
        }
        for (int group = 2; group < starts.length; group++) {
            starts[group] += starts[group - 1];
        }
        for (int object = 0; object < next.size(); object++) {
            if (actorAt[object] != NONE) {
                places[starts[actorAt[object] + 1]++] = object;
            }
        }
        actors = starts[labels.length];
    }

    /** Makes the actors ready for questions. It comes apart from {@link #enter}, since counts rule out most scenes. */
    void prepare() {
        for (int group = 0; byId && group < labels.length; group++) {
            sortById(starts[group], starts[group + 1]);
        }
        for (int actor = 0; actor < actors; actor++) {
            actorAt[places[actor]] = actor;
        }
        if (near == null && actors <= MOST_REMEMBERED) {
            codes = codes.length < actors * actors ? new short[actors * actors] : codes;
            Arrays.fill(codes, 0, actors * actors, (short) NONE);
        }
    }

    private void sortById(int from, int to) {
        if (to - from > 1) {
            Integer[] group = new Integer[to - from];
            Arrays.setAll(group, at -> places[from + at]);
            Arrays.sort(group, Ids.objectsOf(scene()));
            for (int at = from; at < to; at++) {
                places[at] = group[at - from];
            }
        }
    }

    Scene scene() {
        return Objects.requireNonNull(scene);
    }

    /** The first actor that can play one of the query's objects. */
    int first(int role) {
        return starts[groupOfRole[role]];
    }

    /** The actor after the last that can. */
    int end(int role) {
        return starts[groupOfRole[role] + 1];
    }

    int count(int role) {
        return end(role) - first(role);
    }

    /** An actor's place in the scene. */
    int place(int actor) {
        return places[actor];
    }

    List<Integer> places(int[] cast) {
        Integer[] found = new Integer[cast.length];
        Arrays.setAll(found, role -> places[cast[role]]);
        return List.of(found);
    }

    boolean hasRadius() {
        return near != null;
    }

    /** The actors for a role that are within the radius of one, in rising order. Without a radius, all for the role. */
    int[] around(int actor, int role) {
        if (near == null || isRegion(actor) || (count(role) > 0 && isRegion(first(role)))) {
            return all(role);
        }
        Neighbours list = near.neighbours(scene());
        int place = places[actor];
        int[] found = new int[list.end(place) - list.start(place)];
        int count = 0;
        for (int link = list.start(place); link < list.end(place); link++) {
            int other = actorAt[list.target(link)];
            if (other >= first(role) && other < end(role)) {
                found[count++] = other;
            }
        }
        Arrays.sort(found, 0, count);
        return Arrays.copyOf(found, count);
    }

    int[] all(int role) {
        int[] found = new int[count(role)];
        for (int at = 0; at < found.length; at++) {
            found[at] = first(role) + at;
        }
        return found;
    }

    /** Under a radius, a region is near everything, however far away its centre is. */
    boolean isRegion(int actor) {
        return !corpus.regions.isEmpty() && corpus.regions.get(scene().label(places[actor]));
    }

    boolean areNear(int a, int b) {
        return near == null || isRegion(a) || isRegion(b) || near.radius().spans(scene(), places[a], places[b]);
    }

    /** The code of "a is … b" for two different actors that {@link #areNear}. */
    int relation(int a, int b) {
        if (near != null && !isRegion(a) && !isRegion(b)) {
            return near.relation(scene(), near.neighbours(scene()).link(places[a], places[b]));
        }
        if (near != null || actors > MOST_REMEMBERED) {
            return relate(places[a], places[b]);
        }
        if (codes[a * actors + b] == NONE) {
            codes[a * actors + b] = (short) relate(places[a], places[b]);
        }
        return codes[a * actors + b];
    }

    /** Asks in the order in which whole scenes are related, so that counts agree with those of the miners. */
    private int relate(int a, int b) {
        return a < b
                ? relator.relateObjects(scene(), a, b)
                : corpus.model.vocabulary().converse(relator.relateObjects(scene(), b, a));
    }

    /** Counts a step of work, so that a long search can be stopped. */
    void tick() {
        if (++work % WORK_BETWEEN_CHECKS == 0) {
            corpus.job.check();
        }
    }
}
