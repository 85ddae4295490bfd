package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Subtree;

/** Spellings that are grown together. Their extensions are already known and reported. */
final class Branch implements Subtree<Grower> {
    /**
     * A spelling, whose occurrences are entries in the rows of its prefix.
     *
     * @param siblings the number of tags in those rows
     */
    record Member(Spelling spelling, Rows source, RowIndex index, int siblings) {}

    private final List<Member> members = new ArrayList<>(1);
    private final int moreObjects;
    private double work;

    Branch(int moreObjects) {
        this.moreObjects = moreObjects;
    }

    void add(Member member) {
        members.add(member);
        member.source().hold();
        work += member.index().work(member.spelling().tag);
    }

    @Override
    public void mine(Grower grower, PatternSink.Part out) {
        Fork fork = grow(grower);
        grower.report(fork.frequent(), out);
        for (Branch branch : fork.branches()) {
            branch.mine(grower, out);
        }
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
        return grow(grower).subtrees();
    }

    private Fork grow(Grower grower) {
        Fork fork = grower.grow(members, moreObjects);
        members.clear();
        return fork;
    }
}
