package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.juxta.miner.growth.tree.Subtree;

/**
 * What growing a branch gave.
 *
 * @param frequent the spellings that are two objects larger than the branch's
 * @param moreObjects how many objects may be added to an extension
 */
record Fork(List<Spelling> frequent, List<Grown> grown, int moreObjects) {
    /** The rows of a spelling, and the extensions that their tags stand for. */
    record Grown(Rows rows, List<Spelling> extensions) {}

    /** The branches that are worth growing, in order. */
    List<Branch> branches(boolean estimateWork) {
        if (frequent.isEmpty() || moreObjects < 2) {
            return List.of();
        }
        SortedMap<Integer, Branch> branches = new TreeMap<>();
        for (Grown source : grown) {
            Rows rows = source.rows();
            rows.index(source.extensions());
            double[] work = estimateWork ? rows.work(moreObjects) : null;
            for (Spelling extension : source.extensions()) {
                if (rows.start(extension.tag) < rows.end(extension.tag)) {
                    Branch branch = branches.computeIfAbsent(extension.branch, unused -> new Branch(moreObjects));
                    branch.members.add(new Branch.Member(extension, rows));
                    branch.work += work == null ? 0 : work[extension.tag];
                }
            }
        }
        return new ArrayList<>(branches.values());
    }

    List<Subtree<Grower>> subtrees() {
        List<Subtree<Grower>> subtrees = new ArrayList<>();
        subtrees.add((grower, out) -> grower.report(frequent, out));
        subtrees.addAll(branches(true));
        return subtrees;
    }
}
