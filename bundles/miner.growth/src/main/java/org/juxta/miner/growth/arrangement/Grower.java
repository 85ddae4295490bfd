package org.juxta.miner.growth.arrangement;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.juxta.api.mine.PatternSink;

/** One thread's means to grow branches. */
final class Grower {
    private static final int MOST_SPARE_ROWS = 32;

    private final Search search;
    private final Occurrences run;
    private final Row row;
    private final PairCounter pairs;
    private final RowBundle bundle;
    private final Selection selection;
    private final Deque<Rows> spareRows = new ArrayDeque<>();
    private int[] retags = {};

    Grower(Search search) {
        this.search = search;
        run = new Occurrences(search.scenes().mostObjects());
        row = new Row(search.scenes().mostObjects());
        pairs = new PairCounter(search);
        bundle = new RowBundle(search, pairs);
        selection = new Selection(search);
    }

    /** Grows the empty pattern, whose extensions are the labels. */
    Fork growRoot(List<Spelling> labels) {
        OrderedScenes scenes = search.scenes();
        pairs.start(labels.size());
        for (int scene = 0; scene < scenes.size(); scene++) {
            search.job().check();
            row.load(scenes, scene);
            pairs.count(row);
        }
        List<Spelling> found = new ArrayList<>();
        pairs.finish(labels, found);
        return fork(
                found,
                List.of(new Fork.Grown(new Rows(scenes.rows), labels)),
                search.task().maxSize() - 1);
    }

    /** Makes the rows of each spelling, and counts their pairs. The rows are kept only if patterns may grow further. */
    Fork grow(Branch branch) {
        List<Spelling> found = new ArrayList<>();
        List<Fork.Grown> grown = new ArrayList<>();
        boolean keep = branch.moreObjects > 2;
        for (Branch.Member member : branch.members) {
            Spelling spelling = member.spelling();
            List<Spelling> extensions = spelling.extensions;
            spelling.extensions = List.of();
            Rows source = member.source();
            Rows rows = spareRows.isEmpty() ? new Rows(new long[0]) : spareRows.pop();
            rows.clear(keep ? source.room(spelling.tag) : 0);
            retag(source, extensions, true);
            pairs.start(extensions.size());
            int end = source.end(spelling.tag);
            bundle.start(extensions.size());
            for (int from = source.start(spelling.tag); from < end; from += Occurrences.CAPACITY) {
                run.load(source, from, Math.min(end, from + Occurrences.CAPACITY), search.scenes().relations);
                followRun(rows, keep);
            }
            pairs.finish(extensions, found);
            retag(source, extensions, false);
            grown.add(new Fork.Grown(rows, extensions));
        }
        return fork(found, grown, branch.moreObjects - 1);
    }

    void report(List<Spelling> frequent, PatternSink.Part out) {
        selection.report(frequent, out);
    }

    /** Takes back the rows of a fork whose branches are all mined. */
    void recycle(Fork fork) {
        for (Fork.Grown grown : fork.grown()) {
            if (spareRows.size() < MOST_SPARE_ROWS) {
                spareRows.push(grown.rows());
            }
        }
    }

    private Fork fork(List<Spelling> found, List<Fork.Grown> grown, int moreObjects) {
        List<Spelling> frequent = selection.frequent(found);
        if (moreObjects >= 2) {
            selection.attach(frequent);
        }
        return new Fork(frequent, grown, moreObjects);
    }

    private void followRun(Rows rows, boolean keep) {
        search.job().check();
        for (int from = 0, to; from < run.size(); from = to) {
            to = run.sceneEnd(from);
            if (to - from > RowBundle.MOST_ROWS) {
                run.sort(from, to);
            }
            for (int at = from; at < to; at += RowBundle.MOST_ROWS) {
                follow(at, Math.min(to, at + RowBundle.MOST_ROWS), rows, keep);
            }
        }
    }

    private void follow(int from, int to, Rows rows, boolean keep) {
        boolean bundled = to > from + 1 && bundle.countIfFaster(run, from, to, retags);
        for (int at = from; at < to && (keep || !bundled); at++) {
            row.follow(
                    run,
                    at,
                    search.scenes().relations,
                    retags,
                    search.relations().size());
            if (!bundled) {
                pairs.count(row);
            }
            if (keep && row.size > 2) {
                rows.add(row);
            }
        }
    }

    /** Enters the extensions' tags in the table that {@link Row#follow} reads, or takes them out again. */
    private void retag(Rows source, List<Spelling> extensions, boolean enter) {
        int relationCount = search.relations().size();
        int slots = Math.multiplyExact(source.tagCount(), relationCount);
        if (retags.length < slots) {
            retags = new int[slots + slots / 2];
            Arrays.fill(retags, -1);
        }
        for (Spelling extension : extensions) {
            int slot = Objects.requireNonNull(extension.sibling).tag * relationCount + extension.relation;
            retags[slot] = enter ? extension.tag : -1;
        }
    }
}
