package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Subtree;

/** Spellings that are grown together. Their extensions are already known and reported. */
final class Branch implements Subtree<Grower> {
    /** A spelling, and the rows of its prefix, in which its occurrences are entries. */
    record Member(Spelling spelling, Rows source) {}

    final List<Member> members = new ArrayList<>(1);

    /** How many objects may still be added; at least 2. */
    final int moreObjects;

    double work;

    Branch(int moreObjects) {
        this.moreObjects = moreObjects;
    }

    @Override
    public void mine(Grower grower, PatternSink.Part out) {
        Fork fork = grower.grow(this);
        grower.report(fork.frequent(), out);
        for (Branch branch : fork.branches(false)) {
            branch.mine(grower, out);
        }
        grower.recycle(fork);
    }

    @Override
    public double work() {
        return work;
    }

    @Override
    public boolean canSplit() {
        return moreObjects > 2;
    }

    @Override
    public List<Subtree<Grower>> split(Grower grower) {
        return grower.grow(this).subtrees();
    }
}
