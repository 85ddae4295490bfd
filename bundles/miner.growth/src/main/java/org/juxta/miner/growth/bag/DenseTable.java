package org.juxta.miner.growth.bag;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.juxta.api.mine.Sample;

/** A table as one bit set of rows for each column. The columns that may be picked are sorted by their supports. */
final class DenseTable extends Table {
    /** Closing the gaps in a word costs about as much as using it this many times. */
    private static final int COST_OF_PACKING = 6;

    private static final int DEEPEST_ESTIMATE = 3;

    private long[] bits = {};
    private int[] offsets = {};
    private int words;

    @Override
    void fill(Columns all, Sample sample, boolean closed) {
        startRows(sample.size());
        int[] row = new int[all.size()];
        for (int at = 0; at < sample.size(); at++) {
            for (int cell = all.ofScene(sample.scene(at), row) - 1; cell >= 0; cell--) {
                set(row[cell] + 1, at);
            }
        }
    }

    /** Prepares for {@link #set}, once the columns are known. */
    void startRows(int rows) {
        // One more column takes the bits that nothing needs, which spares a branch.
        allocate(size + 1, wordsFor(rows));
        Arrays.fill(bits, 0, (size + 1) * words, 0);
        for (int place = 0; place < size; place++) {
            offsets[place] = (place + 1) * words;
        }
    }

    void set(int placePlusOne, int row) {
        bits[placePlusOne * words + (row >> 6)] |= 1L << row;
    }

    void sort() {
        int end = size;
        for (size = first; size < end; ) {
            insert(columns[size], supports[size], offsets[size]);
        }
    }

    @Override
    double work(int place, int moreItems) {
        return (words + 4) * Math.pow(size - place - 1, Math.min(moreItems, DEEPEST_ESTIMATE));
    }

    @Override
    @Nullable
    Table pick(int place, Walker walker, int depth) {
        boolean closed = walker.goal().closed();
        if (closed && hasPerfectBefore(place)) {
            return null;
        }
        int minCount = walker.goal().minCount();
        int support = supports[place];
        DenseTable child = walker.dense(depth);
        child.clear(size);
        child.allocate(size, words);
        for (int other = place + 1; other < size; other++) {
            int count = intersect(place, other, child);
            if (count == support) {
                walker.bag().addPerfect(columns[other]);
            } else if (count >= minCount) {
                child.insert(columns[other], count, child.size * words);
            }
        }
        int choices = child.size;
        if (closed && (choices > 0 || walker.goal().maximal())) {
            carry(place, minCount, child);
        }
        if (choices * (words - wordsFor(support)) > COST_OF_PACKING * words
                && walker.bag().room() > 1) {
            child.pack(bits, offsets[place], wordsFor(support), walker.packer());
        }
        return child;
    }

    /** Writes the rows that both columns have after the child's last column, and counts them. */
    private int intersect(int place, int other, DenseTable child) {
        long[] source = bits;
        long[] target = child.bits;
        int one = offsets[place];
        int two = offsets[other];
        int to = child.size * words;
        if (words == 1) {
            target[to] = source[one] & source[two];
            return Long.bitCount(target[to]);
        }
        int count = 0;
        for (int word = 0; word < words; word++) {
            long both = source[one + word] & source[two + word];
            target[to + word] = both;
            count += Long.bitCount(both);
        }
        return count;
    }

    private boolean hasPerfectBefore(int place) {
        int picked = offsets[place];
        for (int other = 0; other < place; other++) {
            // One test that nearly always fails is cheaper than two that are hard to predict.
            long doubt = (bits[picked] & ~bits[offsets[other]]) | ((supports[other] - supports[place]) >> 31);
            if (doubt == 0 && includes(offsets[other], picked)) {
                return true;
            }
        }
        return false;
    }

    private boolean includes(int outer, int inner) {
        int word = 0;
        while (word < words && (bits[inner + word] & ~bits[outer + word]) == 0) {
            word++;
        }
        return word == words;
    }

    /** Puts the columns before the picked one that stay frequent before the child's. */
    private void carry(int place, int minCount, DenseTable child) {
        int choices = child.size;
        for (int other = 0; other < place; other++) {
            int count = intersect(place, other, child);
            child.supports[child.size] = count;
            child.offsets[child.size] = child.size * words;
            child.size += count >= minCount ? 1 : 0;
        }
        child.first = child.size - choices;
        child.rotate(choices);
    }

    /** Moves the first columns to the end. The others are only carried, so their order and names do not matter. */
    private void rotate(int choices) {
        for (int from = choices - 1; from >= 0 && first > 0; from--) {
            int to = from + first;
            int support = supports[to];
            int offset = offsets[to];
            columns[to] = columns[from];
            supports[to] = supports[from];
            offsets[to] = offsets[from];
            supports[from] = support;
            offsets[from] = offset;
        }
    }

    /** Keeps the order of equal supports, so that more copies of an item stay before fewer. */
    private void insert(int column, int support, int offset) {
        int place = size++;
        for (; place > first && supports[place - 1] > support; place--) {
            columns[place] = columns[place - 1];
            supports[place] = supports[place - 1];
            offsets[place] = offsets[place - 1];
        }
        columns[place] = column;
        supports[place] = support;
        offsets[place] = offset;
    }

    private void pack(long[] rows, int rowsOffset, int packedWords, BitPacker packer) {
        packer.prepare(rows, rowsOffset, words);
        for (int stored = 0; stored < size; stored++) {
            packer.pack(bits, stored * words, stored * packedWords);
            offsets[stored] = offsets[stored] / words * packedWords;
        }
        words = packedWords;
    }

    private void allocate(int capacity, int wordCount) {
        words = wordCount;
        int length = Math.multiplyExact(capacity, words);
        if (bits.length < length) {
            bits = new long[length + length / 2];
        }
        if (offsets.length < columns.length) {
            offsets = new int[columns.length];
        }
    }

    private static int wordsFor(int rows) {
        return (rows + 63) >> 6;
    }
}
