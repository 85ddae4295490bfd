package org.juxta.miner.growth.arrangement;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the rows of one spelling from those of its prefix, and counts their pairs. Not thread-safe. */
final class RowScanner {
    private final Search search;
    private final Occurrences run;
    private final Row row;
    private final PairCounter pairs;
    private final RowBundle bundle;
    private int[] retags = {};

    RowScanner(Search search) {
        this.search = search;
        run = new Occurrences(search.scenes().mostObjects());
        row = new Row(search.scenes().mostObjects());
        pairs = new PairCounter(search);
        bundle = new RowBundle(search, pairs);
    }

    /** Counts the pairs of objects in all scenes. */
    void scanScenes(int labelCount) {
        pairs.start(labelCount);
        for (int scene = 0; scene < search.scenes().size(); scene++) {
            search.job().check();
            row.load(search.scenes(), scene);
            pairs.count(row);
        }
    }

    /**
     * Counts the pairs that follow some of a member's occurrences.
     *
     * @param kept where to keep the rows, if they are needed
     */
    void scan(Member member, int start, int end, @Nullable Rows kept) {
        retag(member, true);
        pairs.start(member.spelling().extensions.size());
        bundle.start(member.spelling().extensions.size());
        for (int from = start; from < end; from += Occurrences.CAPACITY) {
            run.load(member.source(), from, Math.min(end, from + Occurrences.CAPACITY), search.scenes().relations);
            scanRun(kept);
        }
        retag(member, false);
    }

    /** Ends a scan, as {@link PairCounter#finish} does. */
    void collect(List<Spelling> tags, int minCount, List<Spelling> found) {
        pairs.finish(tags, minCount, found);
    }

    private void scanRun(@Nullable Rows kept) {
        for (int from = 0, to; from < run.size(); from = to) {
            to = run.sceneEnd(from);
            if (to - from > RowBundle.MOST_ROWS) {
                run.sort(from, to);
            }
            for (int at = from; at < to; at += RowBundle.MOST_ROWS) {
                scanInScene(at, Math.min(to, at + RowBundle.MOST_ROWS), kept);
            }
        }
    }

    private void scanInScene(int from, int to, @Nullable Rows kept) {
        search.job().check();
        boolean bundled = to > from + 1 && bundle.countIfFaster(run, from, to, retags);
        for (int at = from; at < to && (kept != null || !bundled); at++) {
            row.follow(
                    run,
                    at,
                    search.scenes().relations,
                    retags,
                    search.relations().size());
            if (!bundled) {
                pairs.count(row);
            }
            if (kept != null && row.size > 2) {
                kept.add(row);
            }
        }
    }

    /** Enters the extensions' tags in the table that {@link Row#follow} reads, or takes them out again. */
    private void retag(Member member, boolean enter) {
        int relationCount = search.relations().size();
        int slots = Math.multiplyExact(member.siblings(), relationCount);
        if (retags.length < slots) {
            retags = new int[slots + slots / 2];
            Arrays.fill(retags, -1);
        }
        for (Spelling extension : member.spelling().extensions) {
            int slot = Objects.requireNonNull(extension.sibling).tag * relationCount + extension.relation;
            retags[slot] = enter ? extension.tag : -1;
        }
    }
}
