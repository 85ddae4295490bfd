package org.juxta.relation.egenhofer;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.juxta.api.relation.Composition;
import org.juxta.toolkit.geometry.Bearings;

/** The composition of a level: the triangles that the {@link InclusionLaws} allow, with the sides that centres do. */
final class TopologyTable implements Composition {
    private final int size;

    /** For each ab and bc, a bit for each ac. */
    private final int[] allowed;

    TopologyTable(Level level, boolean exact) {
        size = level.size();
        allowed = new int[size * size];
        Map<List<Side>, Set<Side>> sides =
                level.isFine() ? sides() : Map.of(List.of(Side.CENTRE, Side.CENTRE), Set.of(Side.CENTRE));
        for (Map.Entry<List<Topology>, Set<Topology>> topology :
                topologies(exact).entrySet()) {
            for (Map.Entry<List<Side>, Set<Side>> side : sides.entrySet()) {
                int ab = level.code(topology.getKey().get(0), side.getKey().get(0));
                int bc = level.code(topology.getKey().get(1), side.getKey().get(1));
                allowed[ab * size + bc] |= level.codes(topology.getValue(), side.getValue());
            }
        }
    }

    /** For each ab and bc, the topologies ac under which all three corners keep the laws. */
    private static Map<List<Topology>, Set<Topology>> topologies(boolean exact) {
        int[] states = InclusionLaws.states(exact);
        int[] converses = new int[states.length];
        int[][] implied = new int[states.length][states.length];
        for (int s = 0; s < states.length; s++) {
            converses[s] = Arrays.binarySearch(states, Facts.converse(states[s]));
            for (int t = 0; t < states.length; t++) {
                implied[s][t] = InclusionLaws.implied(states[s], states[t], exact)
                        | Facts.converse(InclusionLaws.implied(states[t], states[s], exact));
            }
        }
        Map<List<Topology>, Set<Topology>> table = new HashMap<>();
        for (int ab = 0; ab < states.length; ab++) {
            for (int bc = 0; bc < states.length; bc++) {
                Set<Topology> cell = cell(table, Topology.of(states[ab]), Topology.of(states[bc]));
                Set<Topology> ofTiles = cell(table, Topology.ofTiles(states[ab]), Topology.ofTiles(states[bc]));
                for (int ac = 0; ac < states.length; ac++) {
                    int unmet = (implied[converses[ab]][bc] & ~states[ac])
                            | (implied[ab][ac] & ~states[bc])
                            | (implied[converses[ac]][converses[bc]] & ~states[ab]);
                    if (unmet == 0) {
                        cell.add(Topology.of(states[ac]));
                        ofTiles.add(Topology.ofTiles(states[ac]));
                    }
                }
            }
        }
        return table;
    }

    /** For each ab and bc, the sides ac that three centres can have. */
    private static Map<List<Side>, Set<Side>> sides() {
        Map<List<Side>, Set<Side>> table = new HashMap<>();
        for (int ab = 0; ab < Bearings.COUNT; ab++) {
            for (int bc = 0; bc < Bearings.COUNT; bc++) {
                Set<Side> cell = cell(table, Side.of(ab), Side.of(bc));
                for (int ac = 0; ac < Bearings.COUNT; ac++) {
                    if (Bearings.compose(ab, bc, ac)) {
                        cell.add(Side.of(ac));
                    }
                }
            }
        }
        return table;
    }

    private static <E extends Enum<E>> Set<E> cell(Map<List<E>, Set<E>> table, E ab, E bc) {
        return table.computeIfAbsent(List.of(ab, bc), unused -> EnumSet.noneOf(ab.getDeclaringClass()));
    }

    @Override
    public boolean allows(int ab, int bc, int ac) {
        return (allowed[ab * size + bc] >> ac & 1) != 0;
    }
}
