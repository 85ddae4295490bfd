package org.juxta.patterns;

import java.util.Set;
import java.util.function.Consumer;

/** The patterns of one kind that a collection can have, and the meaning of their rows in a {@link Batch}. */
interface Space {
    /** Mines what is frequent and also has at least this count. */
    void mine(long leastCount, Harvest harvest);

    /** No pattern has a higher count. */
    long mostCount();

    /** No pattern is larger. */
    int mostSize();

    /** The number of objects or items. */
    int size(Batch batch, int row);

    Batch.Test hasLabel(int label);

    Batch.Test hasRelation(Set<Integer> codes);

    Lexicon lexicon();

    /** Makes the scratch state of one thread. */
    Form form();

    /** Puts rows in canonical form. Not thread-safe. */
    interface Form {
        /** Numbers that are equal for the rows of one pattern, and for no others. */
        int[] key(Batch batch, int row);

        /** Gives the keys of the patterns with one object, item or descriptor fewer. */
        void parts(int[] key, Consumer<int[]> parts);

        void spell(Batch batch, int row, Spelling spelling);
    }
}
