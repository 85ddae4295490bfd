package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.List;
import org.juxta.miner.growth.tree.Subtree;

/**
 * What growing a branch gave.
 *
 * @param frequent the spellings that are two objects larger than the branch's
 * @param branches those of the branch's extensions that are worth growing, in order
 */
record Fork(List<Spelling> frequent, List<Branch> branches) {
    List<Subtree<Grower>> subtrees() {
        List<Spelling> patterns = frequent;
        List<Subtree<Grower>> subtrees = new ArrayList<>();
        subtrees.add((grower, out) -> grower.report(patterns, out));
        subtrees.addAll(branches);
        return subtrees;
    }
}
