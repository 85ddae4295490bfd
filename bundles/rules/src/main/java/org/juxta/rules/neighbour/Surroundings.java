package org.juxta.rules.neighbour;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.scene.Scene;

/**
 * For the objects of each label, which sets of labels they have around them, over all scenes. Labels go by their place
 * among the chosen ones; all others share the place after the last, and are anchors only.
 */
final class Surroundings {
    private final int labels;
    private final int mostCompanions;
    private final Multisets sets;
    private final long[] holders;
    private final long[] ways;
    private final long[] allHolders;

    /** Counts on one thread. */
    private final class Counts {
        final long[] held = new long[holders.length];
        final long[] chosen = new long[holders.length];
        final int[] left = new int[labels + 1];
        final int[] present = new int[labels];
        int presentCount;

        void add(Scene scene, Neighbours near, int object, int[] places) {
            presentCount = 0;
            for (int link = near.start(object); link < near.end(object); link++) {
                int place = places[scene.label(near.target(link))];
                if (place >= 0 && place < labels && left[place]++ == 0) {
                    present[presentCount++] = place;
                }
            }
            Arrays.sort(present, 0, presentCount);
            extend(places[scene.label(object)] * sets.count(), 0, 0, 1);
            for (int at = 0; at < presentCount; at++) {
                left[present[at]] = 0;
            }
        }

        private void extend(int cell, int size, int first, long choices) {
            held[cell]++;
            chosen[cell] += choices;
            for (int at = first; at < presentCount && size < mostCompanions; at++) {
                int place = present[at];
                if (left[place] > 0) {
                    extend(cell + sets.step(size, place), size + 1, at, choices * left[place]--);
                    left[place]++;
                }
            }
        }
    }

    Surroundings(Crowd crowd, List<Integer> chosenLabels, int mostCompanions, Job job) {
        this.mostCompanions = mostCompanions;
        labels = chosenLabels.size();
        sets = new Multisets(labels, mostCompanions);
        holders = new long[(labels + 1) * sets.count()];
        ways = new long[holders.length];
        allHolders = new long[sets.count()];
        int[] places = new int[crowd.near().scenes().labels().size()];
        Arrays.setAll(places, label -> crowd.regionLabels().get(label) ? Plot.NONE : labels);
        IntStream.range(0, labels).forEach(place -> places[chosenLabels.get(place)] = place);
        List<Counts> parts = crowd.near()
                .sweep("counting neighbourhoods", job, Counts::new, (counts, scene, from, to) -> {
                    Neighbours near = crowd.near().neighbours(scene);
                    for (int at = from; at < to; at++) {
                        if (places[scene.label(near.swept(at))] != Plot.NONE) {
                            counts.add(scene, near, near.swept(at), places);
                        }
                    }
                });
        for (Counts part : parts) {
            for (int cell = 0; cell < holders.length; cell++) {
                holders[cell] += part.held[cell];
                ways[cell] += part.chosen[cell];
                allHolders[cell % sets.count()] += part.held[cell];
            }
        }
    }

    /** The objects of the anchor's label that have a neighbour for each companion. */
    long holders(int anchor, List<Integer> companions) {
        return holders[anchor * sets.count() + number(companions)];
    }

    /** The same among the objects whose label is none of a motif's. */
    long bystanders(List<Integer> motif, List<Integer> companions) {
        return allHolders[number(companions)]
                - motif.stream()
                        .distinct()
                        .mapToLong(anchor -> holders(anchor, companions))
                        .sum();
    }

    /** The ways to pick an anchor, and from its neighbours one companion after the other. */
    long ways(int anchor, List<Integer> companions) {
        return ways[anchor * sets.count() + number(companions)];
    }

    private int number(List<Integer> companions) {
        return sets.number(companions.stream().mapToInt(Integer::intValue).toArray(), companions.size());
    }
}
