package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.Consumer;
import org.juxta.toolkit.notation.Cast;

/** A key is a bag's items in rising order. */
final class BagForm implements Space.Form {
    private static final int MARKED_WORDS = 4;

    private final long[] marks = new long[MARKED_WORDS];
    private final int firstDescriptor;
    private final boolean inBraces;
    private int[] items = {};
    private int[] names = {};

    /** Without braces a bag is spelled as lone objects, which need names where their labels repeat. */
    BagForm(int firstDescriptor, boolean inBraces) {
        this.firstDescriptor = firstDescriptor;
        this.inBraces = inBraces;
    }

    private int load(Batch batch, int row) {
        int size = batch.length(row);
        if (size > items.length) {
            items = new int[size];
        }
        if (!sortByMarks(batch.numbers(), batch.from(row), size)) {
            System.arraycopy(batch.numbers(), batch.from(row), items, 0, size);
            Arrays.sort(items, 0, size);
        }
        return size;
    }

    /** Sorts without comparing, if the items are low and different. Dense data has few items and millions of bags. */
    private boolean sortByMarks(int[] given, int from, int size) {
        if (firstDescriptor > MARKED_WORDS * Long.SIZE) {
            return false;
        }
        for (int at = from; at < from + size; at++) {
            marks[given[at] / Long.SIZE % MARKED_WORDS] |= given[at] < firstDescriptor ? 1L << given[at] : 0;
        }
        int sorted = 0;
        for (int word = 0; word < MARKED_WORDS; word++) {
            for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
                items[sorted++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
            marks[word] = 0;
        }
        return sorted == size;
    }

    @Override
    public int[] key(Batch batch, int row) {
        int size = load(batch, row);
        return Arrays.copyOf(items, size);
    }

    @Override
    public void parts(int[] key, Consumer<int[]> parts) {
        for (int dropped = 0; dropped < key.length; dropped++) {
            int[] part = Arrays.copyOf(key, key.length - 1);
            System.arraycopy(key, dropped + 1, part, dropped, part.length - dropped);
            parts.accept(part);
        }
    }

    @Override
    public void spell(Batch batch, int row, Spelling spelling) {
        int size = load(batch, row);
        boolean named = !inBraces && repeats(size);
        if (named) {
            names = IntArrays.ensureCapacity(names, size);
            Cast.assignNames(items, size, names);
        }
        for (int at = 0; at < size; at++) {
            int item = items[at];
            (item < firstDescriptor ? spelling.labels : spelling.descriptors).add(Lexicon.number(Lexicon.PLAIN, item));
            if (named) {
                spelling.mention(item, names[at], true, true);
            } else {
                spelling.lone(item);
            }
        }
        if (inBraces) {
            spelling.text.add(0, Lexicon.BAG_OPEN);
            spelling.text.add(Lexicon.BAG_CLOSE);
        }
    }

    private boolean repeats(int size) {
        for (int at = 1; at < size; at++) {
            if (items[at] == items[at - 1]) {
                return true;
            }
        }
        return false;
    }
}
