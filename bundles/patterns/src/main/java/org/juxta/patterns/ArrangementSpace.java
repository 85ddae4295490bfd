package org.juxta.patterns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.juxta.api.mine.Sample;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.descriptor.DescriptorColumn;

/**
 * Arrangements, with or without descriptors. Miners know nothing of descriptors: each frequent combination of them is
 * mined on the scenes that have it. A row holds one item for each descriptor's key, or {@link Item#NONE}.
 */
class ArrangementSpace implements LocalSpace {
    private final Scope scope;
    private final Sample sample;
    private final Lexicon lexicon;

    /** The item of each column's first value. Labels are the items before these. */
    private final int[] firstItems;

    ArrangementSpace(Scope scope) {
        this.scope = scope;
        this.sample = scope.narrowed();
        List<String> labels = scope.scenes().labels();
        List<Item> items = new ArrayList<>();
        for (int label = 0; label < labels.size(); label++) {
            items.add(Item.label(labels, label));
        }
        firstItems = new int[scope.columns().size()];
        for (int column = 0; column < firstItems.length; column++) {
            firstItems[column] = items.size();
            scope.columns().get(column).items().forEach(value -> items.add(Item.descriptor(value)));
        }
        lexicon = new Lexicon(items, labels, scope.pairs().vocabulary());
    }

    @Override
    public void offer(long leastCount, Gatherer gatherer) {
        int[] descriptors = new int[firstItems.length];
        Arrays.fill(descriptors, Item.NONE);
        mine(sample, descriptors, 0, (int) Math.min(leastCount, Integer.MAX_VALUE), gatherer);
    }

    private void mine(Sample scenes, int[] descriptors, int firstColumn, int leastCount, Gatherer gatherer) {
        gatherer.gather(scope.pairs().task(scope, scenes, leastCount), descriptors);
        for (int at = firstColumn; at < descriptors.length; at++) {
            DescriptorColumn column = scope.columns().get(at);
            Supports counts = unitsByValue(scenes, column);
            for (int value = 0; value < column.items().size(); value++) {
                if (counts.of(value) >= leastCount) {
                    int wanted = value;
                    int[] more = descriptors.clone();
                    more[at] = firstItems[at] + value;
                    if (gatherer.gatherAlone(more, counts.of(value))) {
                        mine(scenes.where(scene -> column.itemOf(scene) == wanted), more, at + 1, leastCount, gatherer);
                    }
                }
            }
        }
    }

    private static Supports unitsByValue(Sample scenes, DescriptorColumn column) {
        Supports counts = new Supports();
        for (int at = 0; at < scenes.size(); at++) {
            int value = column.itemOf(scenes.scene(at));
            if (value != DescriptorColumn.MISSING) {
                counts.see(value, scenes.unit(at));
            }
        }
        return counts;
    }

    @Override
    public long mostCount() {
        return sample.unitCount();
    }

    @Override
    public int mostSize() {
        int most = 0;
        for (int at = 0; at < sample.size(); at++) {
            most = Math.max(most, scope.pairs().mostSize(scope.scenes().scene(sample.scene(at))));
        }
        return most;
    }

    @Override
    public int size(Batch batch, int row) {
        return batch.numbers()[batch.from(row)];
    }

    @Override
    public Batch.Test hasLabel(int label) {
        BitSet wanted = new BitSet();
        wanted.set(label);
        return (batch, row) -> batch.hasAny(wanted, firstLabel(batch, row), size(batch, row));
    }

    @Override
    public Batch.Test hasRelation(Set<Integer> codes) {
        BitSet wanted = new BitSet();
        codes.forEach(wanted::set);
        return (batch, row) -> {
            int size = size(batch, row);
            return batch.hasAny(wanted, firstLabel(batch, row) + size, Arrangement.pairs(size));
        };
    }

    /** The scenes that are mined. */
    final Sample sample() {
        return sample;
    }

    final int firstLabel(Batch batch, int row) {
        return batch.from(row) + 1 + firstItems.length;
    }

    @Override
    public Lexicon lexicon() {
        return lexicon;
    }

    @Override
    public Form form() {
        return new ArrangementForm(scope.pairs().vocabulary(), firstItems.length);
    }
}
