package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.juxta.api.mine.PatternSink;

/** One thread's means to grow branches. */
final class Grower {
    private final Search search;
    private final RowScanner scanner;
    private final Selection selection;
    private final SpareRows spares;
    private int[] places = {};

    /** The rows of a spelling, and the extensions that their tags stand for. */
    private record Grown(Rows rows, List<Spelling> extensions) {}

    Grower(Search search) {
        this.search = search;
        scanner = new RowScanner(search);
        spares = new SpareRows(search.spares());
        selection = new Selection(search);
    }

    /** Grows the empty pattern, whose extensions are the labels. */
    Fork growRoot(List<Spelling> labels) {
        List<Spelling> found = new ArrayList<>();
        scanner.scanScenes(labels.size());
        scanner.collect(labels, search.task().minCount(), found);
        Rows rows = new Rows(search.scenes().rows, search.scenes().rows.length);
        // The scenes keep these rows, so they never become spare.
        rows.hold();
        return fork(found, List.of(new Grown(rows, labels)), search.task().maxSize() - 1);
    }

    /** Grows spellings to which so many objects, at least 2, may still be added. */
    Fork grow(List<Member> members, int moreObjects) {
        List<Spelling> found = new ArrayList<>();
        List<Grown> grown = new ArrayList<>();
        for (Member member : members) {
            Spelling spelling = member.spelling();
            Rows rows = moreObjects > 2 ? spares.take(member.index().room(spelling.tag)) : null;
            scanner.scan(member, member.start(), member.end(), rows);
            scanner.collect(spelling.extensions, search.task().minCount(), found);
            if (rows != null) {
                grown.add(new Grown(rows, spelling.extensions));
            }
            finish(member);
        }
        return fork(found, grown, moreObjects - 1);
    }

    /** The spellings two objects larger that occur in a range of units, however rarely. */
    List<Spelling> countWithin(List<Member> members, int fromUnit, int toUnit) {
        List<Spelling> found = new ArrayList<>();
        for (Member member : members) {
            scanner.scan(member, member.firstFrom(fromUnit), member.firstFrom(toUnit), null);
            scanner.collect(member.spelling().extensions, 1, found);
        }
        return found;
    }

    /** Lets go of what a member needed to be grown. */
    void finish(Member member) {
        member.spelling().extensions = List.of();
        release(member.source());
    }

    void reportFrequent(List<Spelling> found, PatternSink.Part out) {
        selection.report(selection.frequent(found), out);
    }

    void report(List<Spelling> frequent, PatternSink.Part out) {
        selection.report(frequent, out);
    }

    private Fork fork(List<Spelling> found, List<Grown> grown, int moreObjects) {
        List<Spelling> frequent = selection.frequent(found);
        if (moreObjects < 2) {
            return new Fork(frequent, List.of());
        }
        selection.attach(frequent);
        SortedMap<Integer, Branch> branches = new TreeMap<>();
        for (Grown source : grown) {
            if (!frequent.isEmpty()) {
                branchOut(source, moreObjects, branches);
            }
            release(source.rows());
        }
        return new Fork(frequent, new ArrayList<>(branches.values()));
    }

    private void branchOut(Grown source, int moreObjects, SortedMap<Integer, Branch> branches) {
        List<Spelling> extensions = source.extensions();
        int[] wanted = new int[extensions.size() + 1];
        boolean[] marks = new boolean[extensions.size()];
        boolean any = false;
        for (Spelling extension : extensions) {
            if (extension.mayGrowByTwo(marks)) {
                wanted[extension.tag + 1] = 1;
                any = true;
            }
        }
        if (!any) {
            return;
        }
        if (places.length < source.rows().length()) {
            places = new int[source.rows().entries.length];
        }
        RowIndex index = new RowIndex(source.rows(), wanted, search.estimates().byLength(moreObjects), places);
        for (Spelling extension : extensions) {
            if (index.start(extension.tag) < index.end(extension.tag)) {
                branches.computeIfAbsent(
                                extension.branch,
                                unused -> new Branch(moreObjects, search.job().threads()))
                        .add(new Member(extension, source.rows(), index, extensions.size()));
            }
        }
    }

    private void release(Rows rows) {
        if (rows.release()) {
            spares.give(rows);
        }
    }
}
