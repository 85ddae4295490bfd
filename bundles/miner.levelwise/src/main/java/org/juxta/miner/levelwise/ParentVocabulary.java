package org.juxta.miner.levelwise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.relation.VocabularyBuilder;

/**
 * A vocabulary with each relation replaced by its nearest parent, as 9DLT is to 17DLT. Parents are taken from the
 * smallest up, where they and their converses overlap none taken before. Any other relation stays on its own.
 */
final class ParentVocabulary {
    // Deriving the parents' composition table takes the cube of the size, and the table only saves work.
    private static final int MOST_FOR_COMPOSITION = 128;

    private final Vocabulary fine;
    private final List<int[]> groupsByFactor = new ArrayList<>();
    private final Vocabulary coarse;

    ParentVocabulary(Vocabulary fine) {
        this.fine = fine;
        List<Vocabulary> factors = new ArrayList<>();
        for (Vocabulary factor : fine.factors()) {
            List<BitSet> groups = partition(factor);
            int[] groupOf = new int[factor.size()];
            for (int group = 0; group < groups.size(); group++) {
                for (int code : groups.get(group).stream().toArray()) {
                    groupOf[code] = group;
                }
            }
            groupsByFactor.add(groupOf);
            factors.add(coarsen(factor, groups, groupOf));
        }
        coarse = factors.stream().reduce(Vocabulary::times).orElseThrow();
    }

    Vocabulary vocabulary() {
        return coarse;
    }

    boolean isCoarser() {
        return coarse.size() < fine.size();
    }

    /** The coarse code of a fine one. */
    int parentOf(int code) {
        int parent = 0;
        for (int factor = 0; factor < groupsByFactor.size(); factor++) {
            parent = parent * coarse.factors().get(factor).size()
                    + groupsByFactor.get(factor)[fine.factorCode(code, factor)];
        }
        return parent;
    }

    private static List<BitSet> partition(Vocabulary factor) {
        List<BitSet> smallestFirst = factor.terms().stream()
                .flatMap(term -> factor.meaning(term).stream())
                .filter(codes -> codes.cardinality() > 1)
                .sorted(Comparator.comparingInt(BitSet::cardinality))
                .toList();
        List<BitSet> groups = new ArrayList<>();
        BitSet taken = new BitSet();
        for (BitSet codes : smallestFirst) {
            BitSet converses = new BitSet();
            codes.stream().map(factor::converse).forEach(converses::set);
            if (!taken.intersects(codes) && (converses.equals(codes) || !converses.intersects(codes))) {
                groups.addAll(converses.equals(codes) ? List.of(codes) : List.of(codes, converses));
                taken.or(codes);
                taken.or(converses);
            }
        }
        for (int code = taken.nextClearBit(0); code < factor.size(); code = taken.nextClearBit(code + 1)) {
            BitSet alone = new BitSet();
            alone.set(code);
            groups.add(alone);
        }
        return groups;
    }

    private static Vocabulary coarsen(Vocabulary factor, List<BitSet> groups, int[] groupOf) {
        VocabularyBuilder builder = Vocabulary.builder();
        for (int group = 0; group < groups.size(); group++) {
            int converse = groupOf[factor.converse(groups.get(group).nextSetBit(0))];
            builder.relation(Integer.toString(group), Integer.toString(converse));
        }
        if (factor.size() <= MOST_FOR_COMPOSITION) {
            builder.composition((ab, bc, ac) -> anyAllowed(factor, groups.get(ab), groups.get(bc), groups.get(ac)));
        }
        return builder.build();
    }

    private static boolean anyAllowed(Vocabulary factor, BitSet abs, BitSet bcs, BitSet acs) {
        return abs.stream()
                .anyMatch(ab -> bcs.stream()
                        .anyMatch(bc ->
                                acs.stream().anyMatch(ac -> factor.composition().allows(ab, bc, ac))));
    }
}
