package org.juxta.miner.growth.arrangement;

import java.util.BitSet;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.relation.Vocabulary;

/** The relations that occur in a task, numbered densely, so that tables stay small under a model with hundreds. */
final class Relations {
    private final int[] codes;
    private final short[] numbers;
    private final int[] converses;
    private final boolean[] excluded;

    Relations(ArrangementTask task) {
        Vocabulary vocabulary = task.related().vocabulary();
        BitSet occurring = task.related().occurring();
        codes = occurring.stream().toArray();
        numbers = new short[vocabulary.size()];
        converses = new int[codes.length];
        excluded = new boolean[codes.length];
        for (int relation = 0; relation < codes.length; relation++) {
            numbers[codes[relation]] = (short) relation;
            excluded[relation] = task.excludedRelations().contains(codes[relation]);
        }
        for (int relation = 0; relation < codes.length; relation++) {
            converses[relation] = numbers[vocabulary.converse(codes[relation])];
        }
    }

    int size() {
        return codes.length;
    }

    short of(int code) {
        return numbers[code];
    }

    int code(int relation) {
        return codes[relation];
    }

    int converse(int relation) {
        return converses[relation];
    }

    boolean isExcluded(int relation) {
        return excluded[relation];
    }
}
