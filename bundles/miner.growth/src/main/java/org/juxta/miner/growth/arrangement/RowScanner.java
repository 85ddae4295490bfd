package org.juxta.miner.growth.arrangement;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the rows of one spelling from those of its prefix, and counts their pairs. Not thread-safe. */
final class RowScanner {
    private final Search search;
    private final Occurrences run;
    private final RowMaker maker;
    private final PairCounter pairs;
    private final RowBundle bundle;
    private final Rows oneRow;

    RowScanner(Search search) {
        this.search = search;
        run = new Occurrences(search.scenes().mostObjects());
        maker = new RowMaker(search);
        pairs = new PairCounter(search);
        bundle = new RowBundle(search, maker, pairs);
        oneRow = new Rows(new long[search.scenes().mostObjects() + 1], 0);
    }

    /** Counts the pairs of objects in all scenes. */
    void scanScenes(int labelCount) {
        OrderedScenes scenes = search.scenes();
        pairs.start(labelCount);
        for (int scene = 0; scene < scenes.size(); scene++) {
            search.job().check();
            pairs.count(scenes.rows, scenes.header(scene), scenes.objectCount(scene));
        }
    }

    /**
     * Counts the pairs that could extend some of a member's occurrences.
     *
     * @param kept where to keep the rows, if they are needed
     */
    void scan(Member member, int start, int end, @Nullable Rows kept) {
        maker.retag(member, true);
        pairs.start(member.spelling().extensions.size());
        bundle.start(member.spelling().extensions.size());
        for (int from = start; from < end; from += Occurrences.CAPACITY) {
            search.job().check();
            run.load(member.source(), from, Math.min(end, from + Occurrences.CAPACITY), search.scenes().relations);
            scanRun(kept);
        }
        maker.retag(member, false);
    }

    /** Ends a scan, as {@link PairCounter#finish} does. */
    void collect(List<Spelling> tags, int minCount, List<Spelling> found) {
        pairs.finish(tags, minCount, found);
    }

    private void scanRun(@Nullable Rows kept) {
        int done = 0;
        for (int from = run.nextCrowd(0), to; from < run.size(); from = run.nextCrowd(to)) {
            to = run.sceneEnd(from);
            if (to - from > RowBundle.MOST_ROWS) {
                run.sort(from, to);
            }
            for (int at = from, end; at < to; at = end) {
                end = Math.min(to, at + RowBundle.MOST_ROWS);
                if (bundle.isFaster(run, at, end)) {
                    scanOneByOne(done, at, kept);
                    scanBundled(at, end, kept);
                    done = end;
                }
            }
        }
        scanOneByOne(done, run.size(), kept);
    }

    private void scanOneByOne(int from, int to, @Nullable Rows kept) {
        Rows made = kept == null ? oneRow : kept;
        for (int at = from; at < to; at++) {
            int size = maker.draft(run, at, made);
            pairs.count(made.entries, made.length(), size);
            if (kept != null) {
                kept.keepIfLong(size);
            }
        }
    }

    private void scanBundled(int from, int to, @Nullable Rows kept) {
        bundle.count(run, from, to);
        for (int at = from; kept != null && at < to; at++) {
            kept.keepIfLong(maker.draft(run, at, kept));
        }
    }
}
