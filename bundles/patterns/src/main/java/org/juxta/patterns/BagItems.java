package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.juxta.api.Job;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.descriptor.DescriptorColumn;

/**
 * Turns scenes into transactions. Labels and related pairs are numbered in alphabetical order, and descriptors follow.
 * What is excluded is left out, and so are the pairs that are in no frequent bag.
 */
final class BagItems {
    private final Scope scope;
    private final Job job;
    private final PairItems pairs;
    private final List<Item> items = new ArrayList<>();
    private final boolean[] allowedLabels;
    private final boolean[] pairedLabels;
    private final int[] itemOfLabel;
    private final int[] itemOfPair;
    private final int firstDescriptor;

    private record Numbered(Item item, String order, int place) {}

    /** Items for the bags that reach a count in a sample, or with the pairs that are known to be frequent. */
    BagItems(
            Scope scope,
            Sample sample,
            boolean byOccurrences,
            long leastCount,
            Optional<List<PairItems.Pair>> known,
            Job job) {
        this.scope = scope;
        this.job = job;
        this.pairs = new PairItems(scope.pairs(), job);
        List<String> labels = scope.scenes().labels();
        allowedLabels = new boolean[labels.size()];
        Arrays.fill(allowedLabels, true);
        scope.rules().excludedLabels().forEach(label -> allowedLabels[label] = false);
        pairedLabels = allowedLabels.clone();
        itemOfLabel = new int[labels.size()];
        List<Numbered> all = new ArrayList<>();
        for (int label = 0; label < labels.size(); label++) {
            all.add(new Numbered(Item.label(labels, label), labels.get(label), label));
        }
        known.ifPresent(frequent -> frequent.forEach(pair -> pairs.number(pair.a(), pair.code(), pair.b())));
        IntPredicate isFrequent = known.isPresent() ? pair -> true : frequentPairs(sample, byOccurrences, leastCount);
        itemOfPair = new int[pairs.pairs().size()];
        Arrays.fill(itemOfPair, Item.NONE);
        for (int number = 0; number < itemOfPair.length; number++) {
            PairItems.Pair pair = pairs.pairs().get(number);
            if (isFrequent.test(number) && !scope.rules().excludedRelations().contains(pair.code())) {
                Item item = Item.pair(labels, scope.pairs().vocabulary(), pair.a(), pair.code(), pair.b());
                all.add(new Numbered(item, item.text().replace("\"", ""), number));
            }
        }
        all.sort(Comparator.comparing(Numbered::order)
                .thenComparing(numbered -> numbered.item().printed()));
        for (Numbered numbered : all) {
            (numbered.item().isLabel() ? itemOfLabel : itemOfPair)[numbered.place()] = items.size();
            items.add(numbered.item());
        }
        firstDescriptor = items.size();
        scope.columns().forEach(column -> column.items().forEach(value -> items.add(Item.descriptor(value))));
    }

    private void unpairRareLabels(Sample sample, long leastCount) {
        Supports units = new Supports();
        for (int at = 0; at < sample.size(); at++) {
            Scene scene = scope.scenes().scene(sample.scene(at));
            for (int object = 0; object < scene.size(); object++) {
                units.see(scene.label(object), sample.unit(at));
            }
        }
        for (int label = 0; label < pairedLabels.length; label++) {
            pairedLabels[label] &= units.of(label) >= leastCount;
        }
    }

    private IntPredicate frequentPairs(Sample sample, boolean byOccurrences, long leastCount) {
        // A pair's item can occur more often than either of its labels, but in no more units.
        if (!byOccurrences && !scope.pairs().isUnrelated()) {
            unpairRareLabels(sample, leastCount);
        }
        Supports counts = new Supports();
        for (int at = 0; at < sample.size() && !scope.pairs().isUnrelated(); at++) {
            job.check();
            int unit = sample.unit(at);
            pairs.forEach(scope.scenes().scene(sample.scene(at)), label -> pairedLabels[label], pair -> {
                if (byOccurrences) {
                    counts.add(pair);
                } else {
                    counts.see(pair, unit);
                }
            });
        }
        return pair -> counts.of(pair) >= leastCount;
    }

    /** One transaction for each scene of the collection. */
    Transactions transactions() {
        Transactions.Builder transactions = new Transactions.Builder();
        IntArrayList bag = new IntArrayList();
        for (Scene scene : scope.scenes().scenes()) {
            job.check();
            bag.clear();
            for (int object = 0; object < scene.size(); object++) {
                if (allowedLabels[scene.label(object)]) {
                    bag.add(itemOfLabel[scene.label(object)]);
                }
            }
            pairs.forEach(scene, label -> pairedLabels[label], pair -> {
                if (pair < itemOfPair.length && itemOfPair[pair] != Item.NONE) {
                    bag.add(itemOfPair[pair]);
                }
            });
            int firstItem = firstDescriptor;
            for (DescriptorColumn column : scope.columns()) {
                if (column.itemOf(scene.index()) != DescriptorColumn.MISSING) {
                    bag.add(firstItem + column.itemOf(scene.index()));
                }
                firstItem += column.items().size();
            }
            transactions.add(bag.elements(), bag.size());
        }
        return transactions.build();
    }

    List<Item> items() {
        return items;
    }

    int firstDescriptor() {
        return firstDescriptor;
    }
}
