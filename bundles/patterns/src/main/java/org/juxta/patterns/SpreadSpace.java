package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;

/**
 * A space whose scenes lie on a cluster, and which is mined level by level. Each unit lies in one part, so the counts
 * of the parts add up exactly. Only the frequent patterns come here.
 */
final class SpreadSpace implements Space {
    private final SpreadScenes scenes;
    private final PartSearch search;
    private final Scope scope;
    private final Support least;
    private final int adders;
    private final Totals totals;
    private final List<PairItems.Pair> pairs = new ArrayList<>();

    /** The same space without scenes, which knows what rows mean. */
    private final Space blank;

    private PartSearch.@Nullable Bounds bounds;

    /** @param scope that of the collection's empty part */
    SpreadSpace(SpreadScenes scenes, PartSearch search, Scope scope, Support least, Job job) {
        this.scenes = scenes;
        this.search = search;
        this.scope = scope;
        this.least = least;
        adders = scenes.cluster().slots();
        totals = search.counting() == Counting.OCCURRENCES
                ? new OccurrenceTotals(sum(new PartSearch.CountProfiles(search, adders), 1, "totalling"), job)
                : new Totals.Fixed(total(scenes, search.counting()));
        if (search.bags() && !scope.pairs().isUnrelated()) {
            sum(new PartSearch.CountPairs(search, adders), least.leastOf(totals.exact(1)), "counting pairs")
                    .forEach(
                            (row, count) -> pairs.add(new PairItems.Pair(row.getInt(0), row.getInt(1), row.getInt(2))));
        }
        blank = LocalSpace.of(scope, search.bags(), least, totals, Optional.of(pairs), job);
    }

    /** The miner whose steps the executors take for a query, if a cluster can answer it. */
    static Choice minerOf(PatternQuery query) {
        if (query.counting() == Counting.PARTICIPATION) {
            throw new InputException("--count participation cannot be used with --spark; leave out one of the two");
        }
        String miner = "apriori";
        if (query.counting() == Counting.OCCURRENCES) {
            miner = "maxoccur";
        } else if (query.radius().isPresent() && !query.bags()) {
            miner = "growth";
        }
        if (!query.miner().name().orElse(miner).equals(miner)) {
            throw new InputException("with --spark this search takes the miner " + miner + "; leave out --miner");
        }
        return new Choice(Optional.of(miner), query.miner().arguments());
    }

    /** All images, or all units. */
    static long total(SpreadScenes scenes, Counting counting) {
        return counting == Counting.UNITS
                ? scenes.synopsis().units()
                : scenes.synopsis().scenes();
    }

    Totals totals() {
        return totals;
    }

    /** The rows that the parts count, in order, if their sums reach a count. */
    private Map<IntList, Long> sum(Errand<ScenePack, Batch> counter, long leastCount, String stage) {
        Map<IntList, Long> rows = new TreeMap<>();
        for (Batch batch : scenes.packs()
                .map(counter)
                .regrouped(adders)
                .map(new Shares.Sum(leastCount))
                .collect(stage)) {
            for (int row = 0; row < batch.size(); row++) {
                rows.put(IntArrayList.wrap(batch.row(row)), batch.count(row));
            }
        }
        return rows;
    }

    @Override
    public void mine(long leastCount, Harvest harvest) {
        List<Batch> frequent = new ArrayList<>();
        // Beside arrangements, descriptors do not count towards the size. Each step adds one of them.
        for (int left = blank instanceof BagSpace ? 0 : scope.columns().size(); left > 0; left--) {
            step(0, leastCount, frequent, harvest);
        }
        int size = 1;
        while (size <= scope.maxSize() && step(size, leastCount, frequent, harvest)) {
            size++;
        }
    }

    /** Adds the frequent rows of a size, and tells whether there are any. */
    private boolean step(int size, long leastCount, List<Batch> frequent, Harvest harvest) {
        Map<IntList, Long> rows = sum(
                new PartSearch.CountPatterns(search, pairs, size, List.copyOf(frequent), adders),
                Math.max(leastCount, least.leastOf(totals.exact(size))),
                "counting size " + size);
        Batch batch = new Batch();
        for (Map.Entry<IntList, Long> row : rows.entrySet()) {
            if (batch.size() == 0) {
                frequent.add(batch);
            }
            batch.append(row.getKey().toIntArray(), 0, row.getKey().size());
            batch.endRow(row.getValue());
            if (batch.isFull()) {
                harvest.gatherCounted(batch, size);
                batch = new Batch();
            }
        }
        if (batch.size() > 0) {
            harvest.gatherCounted(batch, size);
        }
        return !rows.isEmpty();
    }

    private PartSearch.Bounds bounds() {
        if (bounds == null) {
            bounds = scenes.packs().map(new PartSearch.FindBounds(search, pairs)).collect("measuring").stream()
                    .reduce((a, b) -> new PartSearch.Bounds(a.count() + b.count(), Math.max(a.size(), b.size())))
                    .orElseThrow();
        }
        return bounds;
    }

    @Override
    public long mostCount() {
        return bounds().count();
    }

    @Override
    public int mostSize() {
        return bounds().size();
    }

    @Override
    public int size(Batch batch, int row) {
        return blank.size(batch, row);
    }

    @Override
    public Batch.Test hasLabel(int label) {
        return blank.hasLabel(label);
    }

    @Override
    public Batch.Test hasRelation(Set<Integer> codes) {
        return blank.hasRelation(codes);
    }

    @Override
    public Lexicon lexicon() {
        return blank.lexicon();
    }

    @Override
    public Form form() {
        return blank.form();
    }
}
