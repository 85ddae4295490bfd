package org.juxta.miner.growth.arrangement;

import java.util.BitSet;
import java.util.List;

/** Counts the units that any of some spellings has. Not thread-safe. */
final class Units {
    private final BitSet seen = new BitSet();

    int countOf(List<Spelling> spellings) {
        if (spellings.size() == 1) {
            return spellings.get(0).units.length;
        }
        for (Spelling spelling : spellings) {
            for (int unit : spelling.units) {
                seen.set(unit);
            }
        }
        int count = seen.cardinality();
        seen.clear();
        return count;
    }
}
