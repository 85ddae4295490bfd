package org.juxta.relation.egenhofer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.relation.VocabularyBuilder;

/** The relations at one depth of the hierarchy, and the code that each topology has on each side. */
final class Level {
    private final int depth;
    private final List<String> names = new ArrayList<>();
    private final Map<Topology, Map<Side, Integer>> codes = new EnumMap<>(Topology.class);

    Level(int depth) {
        this.depth = depth;
        for (Topology topology : Topology.values()) {
            Map<Side, Integer> bySide = new EnumMap<>(Side.class);
            codes.put(topology, bySide);
            for (Side side : Side.values()) {
                String name = name(depth, topology, side);
                if (!names.contains(name)) {
                    names.add(name);
                }
                bySide.put(side, names.indexOf(name));
            }
        }
    }

    private static String name(int depth, Topology topology, Side side) {
        return switch (topology) {
            case FAR_FROM -> depth == 1 ? "disjoint" : topology.word;
            case NEXT_TO ->
                depth == 1
                        ? "disjoint"
                        : prefix(depth - 1, side == Side.CENTRE ? Side.LEFT : side)
                                .concat(topology.word);
            case MEETS, COVERED_BY, COVERS -> prefix(depth, side).concat(topology.word);
            case OVERLAPS, EQUALS, INSIDE, CONTAINS -> topology.word;
        };
    }

    private static String prefix(int depth, Side side) {
        return depth == 1 ? "" : depth == 2 ? side.axisPrefix : side.prefix;
    }

    /** The number of relations. */
    int size() {
        return names.size();
    }

    /** Whether gaps and sides make a difference. */
    boolean isFine() {
        return depth > 1;
    }

    int code(Topology topology, Side side) {
        return requireNonNull(requireNonNull(codes.get(topology)).get(side));
    }

    /** A bit for the code of each of these topologies on each of these sides. */
    int codes(Set<Topology> topologies, Set<Side> sides) {
        int bits = 0;
        for (Topology topology : topologies) {
            for (Side side : sides) {
                bits |= 1 << code(topology, side);
            }
        }
        return bits;
    }

    /** Starts a vocabulary with these relations, and those of the levels above as their parents. */
    VocabularyBuilder declare() {
        Map<String, String> converses = new LinkedHashMap<>();
        Map<String, List<String>> parents = new LinkedHashMap<>();
        for (Topology topology : Topology.values()) {
            for (Side side : Side.values()) {
                String name = name(depth, topology, side);
                converses.put(name, name(depth, topology.converse(), side.opposite()));
                for (int above = 1; above < depth; above++) {
                    String parent = name(above, topology, side);
                    if (!parent.equals(name)) {
                        parents.computeIfAbsent(parent, unused -> new ArrayList<>())
                                .add(name);
                    }
                }
            }
        }
        VocabularyBuilder builder = Vocabulary.builder();
        converses.forEach(builder::relation);
        parents.forEach((parent, children) -> builder.parent(parent, children.toArray(new String[0])));
        return builder;
    }
}
