package org.juxta.rules.placement;

import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.rules.inquiry.Phrase;

/** Counts, for each star, the anchors that have a different companion for each of its arms. */
final class StarCounter implements Counter {
    private static final int NOBODY = -1;

    private final Relator relator;
    private final long[] branchesOfCode;
    private final StarTree tree;
    private final int[] roleOfArm;
    private final int firstRole;

    /** By role, the number of its arms. Only where it has several does it matter who takes one. */
    private final int[] armCounts;

    /** By role, the branches that some companion can take. */
    private final long[] open;

    /** By role and branch, the first few such companions. One for each arm is enough to tell whether they can differ. */
    private final int[][][] companions;

    private final int[][] found;
    private final int[] chosen;

    /** By star, the last visit in which it was reported, since other companions may reach it again. */
    private final long[] reported;

    private long visit;

    StarCounter(Relator relator, long[] branchesOfCode, int phrases, Setting setting, StarTree tree) {
        this.relator = relator;
        this.branchesOfCode = branchesOfCode;
        this.tree = tree;
        List<Integer> roles = setting.roles();
        roleOfArm = setting.companions().stream().mapToInt(roles::indexOf).toArray();
        firstRole = IntStream.of(roleOfArm).min().orElseThrow();
        armCounts = roles.stream()
                .mapToInt(label -> Collections.frequency(setting.companions(), label))
                .toArray();
        open = new long[roles.size()];
        companions = new int[roles.size()][][];
        found = new int[roles.size()][StarTree.branch(phrases)];
        for (int role = 0; role < companions.length; role++) {
            companions[role] = new int[armCounts[role] > 1 ? found[role].length : 0][armCounts[role]];
        }
        chosen = new int[roleOfArm.length];
        reported = new long[tree.stars()];
    }

    /** For each code, the branches of the phrases that include it. */
    static long[] branchesByCode(List<Phrase> phrases, int codes) {
        return IntStream.range(0, codes)
                .mapToLong(code -> IntStream.range(0, phrases.size())
                        .filter(phrase -> phrases.get(phrase).codes().get(code))
                        .mapToLong(StarTree::bit)
                        .sum())
                .toArray();
    }

    @Override
    public int conclusions() {
        return tree.stars();
    }

    @Override
    public void count(Shape[][] cast, Frame frame, IntConsumer satisfied) {
        for (int anchor = 0; anchor < cast[0].length; anchor++) {
            for (int role = firstRole; role < cast.length; role++) {
                survey(cast, anchor, role, frame);
            }
            visit++;
            descend(StarTree.ROOT, 0, satisfied);
        }
    }

    private void survey(Shape[][] cast, int anchor, int role, Frame frame) {
        long taken = StarTree.bit(Star.ANY);
        for (int other = 0; other < cast[role].length; other++) {
            if (role > 0 || other != anchor) {
                long branches = branchesOfCode[relator.relate(cast[0][anchor], cast[role][other], frame)];
                if (armCounts[role] > 1) {
                    remember(role, other, branches, taken);
                }
                taken |= branches;
            }
        }
        open[role] = taken;
    }

    private void remember(int role, int companion, long branches, long takenBefore) {
        for (long left = branches; left != 0; left &= left - 1) {
            int branch = Long.numberOfTrailingZeros(left);
            int known = (takenBefore >> branch & 1) == 0 ? 0 : found[role][branch];
            if (known < armCounts[role]) {
                companions[role][branch][known] = companion;
                found[role][branch] = known + 1;
            }
        }
    }

    private void descend(int node, int arm, IntConsumer satisfied) {
        int role = roleOfArm[arm];
        for (long left = tree.branches(node) & open[role]; left != 0; left &= left - 1) {
            int branch = Long.numberOfTrailingZeros(left);
            if (armCounts[role] == 1 || branch == StarTree.branch(Star.ANY)) {
                chosen[arm] = NOBODY;
                reach(tree.target(node, branch), arm, satisfied);
                continue;
            }
            for (int at = 0; at < found[role][branch]; at++) {
                chosen[arm] = companions[role][branch][at];
                if (!isTaken(arm)) {
                    reach(tree.target(node, branch), arm, satisfied);
                }
            }
        }
    }

    private void reach(int target, int arm, IntConsumer satisfied) {
        if (arm < chosen.length - 1) {
            descend(target, arm + 1, satisfied);
        } else if (reported[target] != visit) {
            reported[target] = visit;
            satisfied.accept(target);
        }
    }

    private boolean isTaken(int arm) {
        for (int earlier = 0; earlier < arm; earlier++) {
            if (roleOfArm[earlier] == roleOfArm[arm] && chosen[earlier] == chosen[arm]) {
                return true;
            }
        }
        return false;
    }
}
