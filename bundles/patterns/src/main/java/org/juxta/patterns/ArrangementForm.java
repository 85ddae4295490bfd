package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.Consumer;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;
import org.juxta.toolkit.notation.Cast;

/** A key is laid out as a row is, but with canonical labels, and relations row by row. */
final class ArrangementForm implements Space.Form {
    private final Canonicalizer canonical;
    private final int columns;
    private final boolean related;
    private int[] labels = {};
    private int[] relations = {};
    private int[] names = {};

    ArrangementForm(Vocabulary vocabulary, int columns) {
        this.related = !vocabulary.equals(Vocabulary.NONE);
        this.canonical = new Canonicalizer(vocabulary);
        this.columns = columns;
    }

    /** Gives the canonicalizer a row's arrangement, and returns its size. */
    private int load(Batch batch, int row) {
        int size = batch.numbers()[batch.from(row)];
        int firstLabel = batch.from(row) + 1 + columns;
        reserve(size);
        System.arraycopy(batch.numbers(), firstLabel, labels, 0, size);
        System.arraycopy(batch.numbers(), firstLabel + size, relations, 0, Arrangement.pairs(size));
        canonical.fromColumns(labels, relations, size);
        return size;
    }

    private void reserve(int size) {
        labels = IntArrays.ensureCapacity(labels, size);
        names = IntArrays.ensureCapacity(names, size);
        relations = IntArrays.ensureCapacity(relations, Arrangement.pairs(size));
    }

    @Override
    public int[] key(Batch batch, int row) {
        return key(load(batch, row), batch.numbers(), batch.from(row) + 1);
    }

    private int[] key(int size, int[] descriptors, int from) {
        int[] key = new int[1 + columns + size + Arrangement.pairs(size)];
        key[0] = size;
        System.arraycopy(descriptors, from, key, 1, columns);
        System.arraycopy(canonical.labels(), 0, key, 1 + columns, size);
        System.arraycopy(canonical.relations(), 0, key, 1 + columns + size, Arrangement.pairs(size));
        return key;
    }

    @Override
    public void parts(int[] key, Consumer<int[]> parts) {
        for (int column = 1; column <= columns; column++) {
            if (key[column] != Item.NONE) {
                int[] part = key.clone();
                part[column] = Item.NONE;
                parts.accept(part);
            }
        }
        int size = key[0];
        reserve(size);
        for (int dropped = 0; dropped < size; dropped++) {
            int from = 1 + columns + size;
            int to = 0;
            for (int a = 0; a < size; a++) {
                if (a != dropped) {
                    labels[a < dropped ? a : a - 1] = key[1 + columns + a];
                }
                for (int b = a + 1; b < size; b++, from++) {
                    if (a != dropped && b != dropped) {
                        relations[to++] = key[from];
                    }
                }
            }
            canonical.fromRows(labels, relations, size - 1);
            parts.accept(key(size - 1, key, 1));
        }
    }

    @Override
    public void spell(Batch batch, int row, Spelling spelling) {
        int size = load(batch, row);
        IntArrayList text = spelling.text;
        Cast.assignNames(canonical.labels(), size, names);
        int pair = 0;
        for (int a = 0; a < size; a++) {
            spelling.labels.add(Lexicon.number(Lexicon.PLAIN, canonical.labels()[a]));
            if (!related || size == 1) {
                spelling.mention(canonical.labels()[a], names[a], true, true);
            }
            for (int b = a + 1; related && b < size; b++) {
                int code = canonical.relations()[pair++];
                spelling.relations.add(Lexicon.number(Lexicon.RELATION, code));
                spelling.mention(canonical.labels()[a], names[a], b == 1, true);
                text.add(Lexicon.number(Lexicon.VERB, code));
                spelling.mention(canonical.labels()[b], names[b], a == 0, false);
            }
        }
        for (int column = 1; column <= columns; column++) {
            int item = batch.numbers()[batch.from(row) + column];
            if (item != Item.NONE) {
                spelling.lone(item);
                spelling.descriptors.add(Lexicon.number(Lexicon.PLAIN, item));
            }
        }
    }
}
