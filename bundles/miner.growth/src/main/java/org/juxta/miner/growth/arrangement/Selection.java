package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.juxta.api.mine.PatternSink;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;

/** Picks the frequent among the spellings that one branch has counted, and reports them. Not thread-safe. */
final class Selection {
    private final Search search;
    private final Canonicalizer form;
    private final Units units;
    private int[] labels = {};
    private int[] codes = {};

    Selection(Search search) {
        this.search = search;
        form = new Canonicalizer(search.task().related().vocabulary());
        units = new Units();
    }

    /** The spellings of frequent arrangements, with their merged counts. */
    List<Spelling> frequent(List<Spelling> found) {
        List<Spelling> kept = new ArrayList<>();
        Map<Arrangement, List<Spelling>> synonyms = new HashMap<>();
        for (Spelling spelling : found) {
            if (spelling.ambiguous) {
                search.job().check();
                write(spelling);
                synonyms.computeIfAbsent(
                                form.fromColumns(labels, codes, spelling.size).arrangement(),
                                unused -> new ArrayList<>())
                        .add(spelling);
            } else if (spelling.count >= search.task().minCount()) {
                kept.add(spelling);
            }
        }
        synonyms.forEach((arrangement, spellings) -> {
            int count = units.countOf(spellings);
            if (count >= search.task().minCount()) {
                spellings.get(0).canonical = arrangement;
                for (Spelling spelling : spellings) {
                    spelling.count = count;
                    spelling.forgetUnits();
                }
                kept.addAll(spellings);
            }
        });
        return kept;
    }

    /** Hands the spellings to their prefixes, and numbers their tags and branches. */
    void attach(List<Spelling> frequent) {
        frequent.sort(this::compareBranches);
        Spelling previous = null;
        for (Spelling spelling : frequent) {
            Spelling prefix = Objects.requireNonNull(spelling.prefix);
            if (prefix.extensions.isEmpty()) {
                prefix.extensions = new ArrayList<>();
            }
            spelling.tag = prefix.extensions.size();
            prefix.extensions.add(spelling);
            if (previous != null) {
                spelling.branch = previous.branch + (compareBranches(previous, spelling) == 0 ? 0 : 1);
            }
            previous = spelling;
        }
    }

    /** Reports each arrangement of a list once, in an order that does not depend on how it was spelt. */
    void report(List<Spelling> frequent, PatternSink.Part out) {
        List<Spelling> distinct = new ArrayList<>(frequent.size());
        for (Spelling spelling : frequent) {
            if (!spelling.ambiguous || spelling.canonical != null) {
                distinct.add(spelling);
            }
        }
        if (distinct.isEmpty()) {
            return;
        }
        int size = distinct.get(0).size;
        if (search.countsOnly()) {
            out.tally(distinct.size(), size);
            return;
        }
        if (size > 1) {
            distinct.sort(this::compareForOutput);
        }
        for (Spelling spelling : distinct) {
            write(spelling);
            out.arrangement(labels, codes, size, spelling.count);
        }
    }

    private int compareBranches(Spelling one, Spelling other) {
        int order = branchOf(one.prefix) - branchOf(other.prefix);
        if (order == 0) {
            order = branchOf(one.sibling) - branchOf(other.sibling);
        }
        return order != 0
                ? order
                : search.ties().kind(one.relation) - search.ties().kind(other.relation);
    }

    private int compareForOutput(Spelling one, Spelling other) {
        int order = compareBranches(one, other);
        return order != 0 ? order : canonical(one).compareTo(canonical(other));
    }

    private Arrangement canonical(Spelling spelling) {
        if (spelling.canonical == null) {
            write(spelling);
            spelling.canonical = form.fromColumns(labels, codes, spelling.size).arrangement();
        }
        return spelling.canonical;
    }

    private static int branchOf(@Nullable Spelling spelling) {
        return Objects.requireNonNull(spelling).branch;
    }

    private void write(Spelling spelling) {
        if (labels.length < spelling.size) {
            labels = new int[spelling.size];
            codes = new int[Arrangement.pairs(spelling.size)];
        }
        spelling.write(labels, codes, search.relations());
    }
}
