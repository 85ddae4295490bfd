package org.juxta.miner.growth.near;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;
import org.juxta.toolkit.near.Cliques;

/**
 * Tells which form a growing group of objects has. It remembers where each step leads, from a form by one more label
 * and its relations, so a group costs one look-up and only a new step is put in canonical form. Not thread-safe.
 */
final class Recognizer {
    private final Pass pass;
    private final Cliques group;
    private final Canonicalizer canonical;
    private final boolean related;
    private final long labelCount;
    private final long codeCount;

    /** For each size, the steps that lead to it: at the pass's size to a form, and below it into {@code steps}. */
    private final Steps[] known;

    /** For each step its form, and then for each canonical position the one that it had before the step. */
    private final IntArrayList steps = new IntArrayList();

    private final Long2IntOpenHashMap shortKeys = new Long2IntOpenHashMap();

    /** For each size, the form of so many first members, and which of them stands at each of its positions. */
    private final int[] forms;

    private final int[][] members;

    /** The relations to the newest member, from each position of the form before it. */
    private final int[] codes;

    Recognizer(Pass pass, Cliques group) {
        this.pass = pass;
        this.group = group;
        canonical = new Canonicalizer(pass.near().vocabulary());
        related = !pass.near().isUnrelated();
        labelCount = pass.near().scenes().labels().size();
        codeCount = pass.near().vocabulary().size();
        known = new Steps[pass.size() + 1];
        Arrays.setAll(known, size -> new Steps());
        forms = new int[pass.size()];
        members = new int[pass.size()][pass.size()];
        codes = new int[pass.size()];
    }

    /** Takes in a member of a group below the pass's size, and returns whether the group is frequent so far. */
    boolean grow(Scene scene, int size) {
        int step = step(scene, size);
        if (step == Candidates.NONE) {
            return false;
        }
        forms[size] = steps.getInt(step);
        for (int position = 0; related && position < size; position++) {
            int before = steps.getInt(step + 1 + position);
            members[size][position] = before == size - 1 ? before : members[size - 1][before];
        }
        return true;
    }

    /** The candidate that a group of the pass's size is, or {@link Candidates#NONE}. */
    int finish(Scene scene, int size) {
        return step(scene, size);
    }

    private int step(Scene scene, int size) {
        int label = scene.label(group.object(size - 1));
        long key = forms[size - 1] * labelCount + label;
        if (related) {
            key = withRelations(key, scene, size - 1);
        }
        int step = known[size].get(key);
        if (step == Steps.UNKNOWN) {
            step = learn(label, size);
            known[size].put(key, step);
        }
        return step;
    }

    private long withRelations(long start, Scene scene, int newest) {
        long key = start;
        double bound = (double) Integer.MAX_VALUE * labelCount;
        for (int position = 0; position < newest; position++) {
            if (bound * codeCount > 0x1p62) {
                key = shortKeys.computeIfAbsent(key, (long unused) -> shortKeys.size());
                bound = Integer.MAX_VALUE;
            }
            codes[position] = pass.near().relation(scene, group.link(members[newest][position], newest));
            key = key * codeCount + codes[position];
            bound *= codeCount;
        }
        return key;
    }

    private int learn(int label, int size) {
        if (pass.excludedLabels().contains(label)
                || Arrays.stream(codes, 0, size - 1).anyMatch(pass.excludedRelations()::contains)) {
            return Candidates.NONE;
        }
        Arrangement before = size == 1
                ? Arrangement.of(new int[0])
                : pass.smaller().get(size - 2).form(forms[size - 1]);
        int[] labels = Arrays.copyOf(before.labels(), size);
        labels[size - 1] = size == 1 && pass.anchored() ? Anchors.anchor(label) : label;
        int[] columns = Arrays.copyOf(before.columns(), Arrangement.pairs(size));
        System.arraycopy(codes, 0, columns, Arrangement.pairs(size - 1), size - 1);
        Arrangement form = canonical.fromColumns(labels, columns, size).arrangement();
        if (size == pass.size()) {
            return candidate(form);
        }
        int number = pass.smaller().get(size - 1).find(form);
        if (number == Candidates.NONE) {
            return number;
        }
        steps.add(number);
        IntStream.range(0, size).map(canonical::objectAt).forEach(steps::add);
        return steps.size() - size - 1;
    }

    /** All views of an arrangement must be counted or none, and they are all met only if all its parts are frequent. */
    private int candidate(Arrangement form) {
        int number = pass.candidates().find(form);
        if (number != Candidates.NONE) {
            return number;
        }
        for (int dropped = 0; form.size() > 1 && dropped < form.size(); dropped++) {
            if (!pass.parts().contains(Anchors.released(form.without(dropped), canonical))) {
                return Candidates.NONE;
            }
        }
        return pass.candidates().add(form);
    }
}
