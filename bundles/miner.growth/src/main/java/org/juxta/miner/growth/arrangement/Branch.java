package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Subtree;

/** Spellings that are grown together. Their extensions are already known and reported. */
final class Branch implements Subtree<Grower> {
    private static final double WORK_PER_SLICE = 2e6;
    private static final int MOST_SLICES_PER_THREAD = 4;

    private final List<Member> members = new ArrayList<>(1);
    private final int moreObjects;
    private final int threads;
    private double work;

    Branch(int moreObjects, int threads) {
        this.threads = threads;
        this.moreObjects = moreObjects;
    }

    void add(Member member) {
        members.add(member);
        member.source().hold();
        work += member.work();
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
        return moreObjects > 2 || slices() > 1;
    }

    @Override
    public List<Subtree<Grower>> split(Grower grower) {
        return moreObjects > 2 ? grow(grower).subtrees() : Slices.of(members, slices(), work);
    }

    private int slices() {
        return (int) Math.min(work / WORK_PER_SLICE, threads == 1 ? 1 : MOST_SLICES_PER_THREAD * threads);
    }

    private Fork grow(Grower grower) {
        Fork fork = grower.grow(members, moreObjects);
        members.clear();
        return fork;
    }
}
