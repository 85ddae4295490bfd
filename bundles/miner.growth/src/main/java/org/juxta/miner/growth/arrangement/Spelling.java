package org.juxta.miner.growth.arrangement;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.juxta.toolkit.arrangement.Arrangement;

/** An arrangement with its objects in the order of the scenes, as a node of the search. */
final class Spelling {
    static final int[] NO_UNITS = {};

    /** This without its last object. */
    final @Nullable Spelling prefix;

    /** This without its last object but one. */
    final @Nullable Spelling sibling;

    final int size;

    /** Of the last object. */
    final int label;

    /** Of the last object but one to the last. */
    final int relation;

    /** Whether the same arrangement may have other spellings. */
    final boolean ambiguous;

    /** The number of units with the arrangement, however spelt, once it is selected. */
    int count;

    /** The units with this spelling, while an ambiguous one waits to be selected. */
    int[] units = NO_UNITS;

    /** Set on the one spelling that stands for an ambiguous arrangement in the output. */
    @Nullable
    Arrangement canonical;

    /** Its place among the extensions of its prefix. */
    int tag;

    /** Its branch's place among those that fork from its prefix's. */
    int branch;

    /** The frequent spellings that have this as their prefix, until it is grown. */
    List<Spelling> extensions = List.of();

    /** A single object. */
    Spelling(int label, int rank, int count) {
        prefix = null;
        sibling = null;
        size = 1;
        this.label = label;
        relation = 0;
        ambiguous = false;
        this.count = count;
        tag = rank;
        branch = rank;
    }

    /** Two extensions of one spelling, joined. */
    Spelling(Spelling prefix, Spelling sibling, int relation, boolean ambiguous, int count) {
        this.prefix = prefix;
        this.sibling = sibling;
        size = prefix.size + 1;
        label = sibling.label;
        this.relation = relation;
        this.ambiguous = ambiguous;
        this.count = count;
    }

    /**
     * Whether two extensions could be added together. That needs them to be frequent together without the last object.
     *
     * @param marks scratch, by the tags of this and its siblings; it is left as it was, all false
     */
    boolean mayGrowByTwo(boolean[] marks) {
        mark(marks, true);
        boolean may = false;
        for (int at = 0; at < extensions.size() && !may; at++) {
            for (Spelling pair : extensions.get(at).siblingOrFail().extensions) {
                may |= marks[pair.siblingOrFail().tag];
            }
        }
        mark(marks, false);
        return may;
    }

    private void mark(boolean[] marks, boolean value) {
        for (Spelling extension : extensions) {
            marks[extension.siblingOrFail().tag] = value;
        }
    }

    private Spelling siblingOrFail() {
        return Objects.requireNonNull(sibling);
    }

    void forgetUnits() {
        units = NO_UNITS;
    }

    /** Writes the labels, and the model's codes column by column. */
    void write(int[] labels, int[] codes, Relations relations) {
        for (Spelling column = this; column != null; column = column.prefix) {
            labels[column.size - 1] = column.label;
            int at = Arrangement.pairs(column.size);
            for (Spelling pair = column; pair.sibling != null; pair = pair.sibling) {
                codes[--at] = relations.code(pair.relation);
            }
        }
    }
}
