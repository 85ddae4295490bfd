package org.juxta.patterns;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.juxta.api.Job;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.api.pattern.Support;

/** Bags: of labels under the model {@code none}, else of labels and related pairs. Descriptors are items like these. */
final class BagSpace implements LocalSpace {
    private final Scope scope;
    private final Sample sample;
    private final boolean byOccurrences;
    private final boolean inBraces;
    private final BagItems items;
    private final Transactions transactions;
    private final Lexicon lexicon;

    /** The least counts by size. They differ only where a share of occurrences is asked for. */
    private final List<Long> leastCounts = new ArrayList<>();

    BagSpace(
            Scope scope,
            Support least,
            Totals totals,
            boolean inBraces,
            Optional<List<PairItems.Pair>> pairs,
            Job job) {
        this.scope = scope;
        this.inBraces = inBraces;
        byOccurrences = totals instanceof OccurrenceTotals;
        boolean bySize = byOccurrences && least.isShare();
        // Where thresholds differ, a bag depends on sub-bags that lack what is required, so all counts must be exact.
        sample = bySize ? scope.sample() : scope.narrowed();
        leastCounts.add(least.leastOf(totals.exact(1)));
        items = new BagItems(scope, sample, byOccurrences, leastCounts.get(0), pairs, job);
        transactions = items.transactions();
        lexicon = new Lexicon(
                items.items(), scope.scenes().labels(), scope.pairs().vocabulary());
        if (bySize) {
            long mostCount = mostCount();
            int mostSize = Math.min(scope.maxSize(), mostSize());
            for (int size = 2; size <= mostSize && leastCounts.get(size - 2) <= mostCount; size++) {
                leastCounts.add(least.leastOf(totals.exact(size)));
            }
        }
    }

    @Override
    public void offer(long leastCount, Gatherer gatherer) {
        List<Long> counts =
                leastCounts.stream().map(count -> Math.max(count, leastCount)).toList();
        gatherer.gather(new BagTask(transactions, sample, byOccurrences, counts, scope.maxSize()));
    }

    @Override
    public long mostCount() {
        if (!byOccurrences) {
            return sample.unitCount();
        }
        long[] occurrences = new long[transactions.itemCount()];
        long most = 0;
        for (int scene = 0; scene < transactions.size(); scene++) {
            for (int entry = transactions.start(scene); entry < transactions.end(scene); entry++) {
                occurrences[transactions.item(entry)] += transactions.times(entry);
                most = Math.max(most, occurrences[transactions.item(entry)]);
            }
        }
        return most;
    }

    @Override
    public int mostSize() {
        int most = 0;
        for (int at = 0; at < sample.size(); at++) {
            int size = 0;
            for (int entry = transactions.start(sample.scene(at));
                    entry < transactions.end(sample.scene(at));
                    entry++) {
                size += transactions.times(entry);
            }
            most = Math.max(most, size);
        }
        return most;
    }

    @Override
    public int size(Batch batch, int row) {
        return batch.length(row);
    }

    @Override
    public Batch.Test hasLabel(int label) {
        return hasItem(item -> item.label() == label || item.otherLabel() == label);
    }

    @Override
    public Batch.Test hasRelation(Set<Integer> codes) {
        return hasItem(item -> codes.contains(item.code()));
    }

    private Batch.Test hasItem(Predicate<Item> test) {
        BitSet wanted = new BitSet();
        for (int item = 0; item < items.items().size(); item++) {
            wanted.set(item, test.test(items.items().get(item)));
        }
        return (batch, row) -> batch.hasAny(wanted, batch.from(row), batch.length(row));
    }

    @Override
    public Lexicon lexicon() {
        return lexicon;
    }

    @Override
    public Form form() {
        return new BagForm(items.firstDescriptor(), inBraces);
    }
}
