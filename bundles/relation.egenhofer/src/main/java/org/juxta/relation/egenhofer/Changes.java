package org.juxta.relation.egenhofer;

import static org.juxta.relation.egenhofer.Facts.HELD;
import static org.juxta.relation.egenhofer.Facts.HOLDS;
import static org.juxta.relation.egenhofer.Facts.NEAR;
import static org.juxta.relation.egenhofer.Facts.TOUCH;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** How the topology of a pair can change from a rough view to the shapes themselves. The tables follow from one law each. */
enum Changes {
    /**
     * A circle includes its shape, so it is as near and touches as much. A shape's smallest circle is no larger than
     * that of a shape that holds it, so it can hold that circle only by being it.
     */
    FROM_CIRCLES {
        @Override
        boolean allows(int rough, int fine) {
            int inclusion = fine & INCLUSION;
            int roughInclusion = rough & INCLUSION;
            return Facts.hold(rough, fine & CLOSENESS)
                    && (inclusion == 0
                            || roughInclusion == INCLUSION
                            || (inclusion != INCLUSION && (roughInclusion & ~inclusion) == 0));
        }
    },

    /** Coarse tiles include their fine ones, and coarsening keeps one envelope within another. */
    FROM_COARSE_TILES {
        @Override
        boolean allows(int rough, int fine) {
            return Facts.hold(rough, fine & (CLOSENESS | INCLUSION));
        }
    };

    private static final int CLOSENESS = NEAR | TOUCH;
    private static final int INCLUSION = HELD | HOLDS;

    abstract boolean allows(int rough, int fine);

    /** For each rough topology, those that the shapes may have. */
    Map<Topology, Set<Topology>> table() {
        Map<Topology, Set<Topology>> table = new EnumMap<>(Topology.class);
        int[] states = InclusionLaws.states(true);
        for (int rough : states) {
            Set<Topology> row = table.computeIfAbsent(
                    this == FROM_CIRCLES ? Topology.of(rough) : Topology.ofTiles(rough),
                    unused -> EnumSet.noneOf(Topology.class));
            for (int fine : states) {
                if (allows(rough, fine)) {
                    row.add(Topology.ofTiles(fine));
                    if (this == FROM_CIRCLES) {
                        row.add(Topology.of(fine));
                    }
                }
            }
        }
        return table;
    }

    /** The table in a level's codes. */
    Map<Topology, Map<Side, int[]>> codes(Level level) {
        Map<Topology, Map<Side, int[]>> codes = new EnumMap<>(Topology.class);
        table().forEach((rough, fine) -> {
            Map<Side, int[]> bySide = new EnumMap<>(Side.class);
            for (Side side : Side.values()) {
                bySide.put(
                        side,
                        fine.stream()
                                .mapToInt(one -> level.code(one, side))
                                .distinct()
                                .toArray());
            }
            codes.put(rough, bySide);
        });
        return codes;
    }
}
