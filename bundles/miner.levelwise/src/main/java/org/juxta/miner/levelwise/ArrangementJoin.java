package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import org.juxta.api.Job;
import org.juxta.api.relation.Composition;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;

/**
 * The paper's GenCandidates, for one level. Two frequent arrangements that share all but their last objects are joined,
 * which leaves open the relation between those two. A relation stays if the matrix allows it beside every shared
 * object, and if every sub-pattern is frequent.
 */
final class ArrangementJoin {
    private final Vocabulary vocabulary;
    private final Composition matrix;
    private final PairRelations pairs;
    private final Set<Arrangement> frequent;
    private final Map<Arrangement, Integer> numbers = new ConcurrentHashMap<>();
    private final AtomicInteger candidates = new AtomicInteger();
    private final LongAdder joined = new LongAdder();

    /** Prepares to join the arrangements whose canonical forms are {@code frequent}. */
    ArrangementJoin(Vocabulary vocabulary, Composition matrix, PairRelations pairs, Set<Arrangement> frequent) {
        this.vocabulary = vocabulary;
        this.matrix = matrix;
        this.pairs = pairs;
        this.frequent = frequent;
    }

    /** Gives each node its candidate extensions. */
    Search.Proposal extend(List<Node> nodes, int size, Job job) {
        job.parallel(
                "joining size " + (size + 1),
                nodes.size(),
                () -> new Joiner(size),
                (joiner, node) -> joiner.extend(nodes.get(node)));
        return new Search.Proposal(joined.sum(), candidates.get());
    }

    /** One thread's scratch space. The node's last object is number {@code size - 1}, and the new one {@code size}. */
    private final class Joiner {
        private final Canonicalizer form = new Canonicalizer(vocabulary);
        private final IntArrayList rows = new IntArrayList();
        private final int size;
        private final int[] labels;
        private final int[] relations;
        private final int[] subLabels;
        private final int[] subRelations;
        private final int lastColumn;
        private final int newColumn;

        Joiner(int size) {
            this.size = size;
            lastColumn = Arrangement.pairs(size - 1);
            newColumn = Arrangement.pairs(size);
            labels = new int[size + 1];
            relations = new int[newColumn + size];
            subLabels = new int[size];
            subRelations = new int[newColumn];
        }

        void extend(Node node) {
            System.arraycopy(node.labels, 0, labels, 0, size);
            System.arraycopy(node.relations, 0, relations, 0, newColumn);
            boolean repeats = Arrays.stream(node.labels).distinct().count() < size;
            rows.clear();
            long made = 0;
            for (int sibling = 0; sibling < node.siblings.size(); sibling++) {
                labels[size] = node.siblings.label(sibling);
                if (labels[size] >= labels[size - 1]) {
                    node.siblings.copyColumn(sibling, relations, newColumn);
                    made += tryRelations(repeats || labels[size] == labels[size - 1]);
                }
            }
            joined.add(made);
            node.extensions = Extensions.of(size, rows);
        }

        private int tryRelations(boolean repeats) {
            int made = 0;
            for (int relation : pairs.between(labels[size - 1], labels[size])) {
                if (matrixAllows(relation)) {
                    made++;
                    relations[relations.length - 1] = relation;
                    if (subPatternsAreFrequent()) {
                        rows.add(labels[size]);
                        rows.addElements(rows.size(), relations, newColumn, size);
                        rows.add(repeats ? sharedNumber() : candidates.getAndIncrement());
                    }
                }
            }
            return made;
        }

        private boolean matrixAllows(int relation) {
            for (int shared = 0; shared < size - 1; shared++) {
                if (!matrix.allows(relations[lastColumn + shared], relation, relations[newColumn + shared])) {
                    return false;
                }
            }
            return true;
        }

        /** The two that were joined are known to be, and so is the pair of their last objects. */
        private boolean subPatternsAreFrequent() {
            for (int shared = 0; size > 2 && shared < size - 1; shared++) {
                if (!frequent.contains(without(shared))) {
                    return false;
                }
            }
            return true;
        }

        private Arrangement without(int dropped) {
            int at = 0;
            for (int b = 0; b <= size; b++) {
                if (b != dropped) {
                    subLabels[b < dropped ? b : b - 1] = labels[b];
                    for (int a = 0; a < b; a++) {
                        if (a != dropped) {
                            subRelations[at++] = relations[Arrangement.pairs(b) + a];
                        }
                    }
                }
            }
            return form.fromColumns(subLabels, subRelations, size).arrangement();
        }

        /** With repeated labels, other joins make the same candidate in other numberings. */
        private int sharedNumber() {
            return numbers.computeIfAbsent(
                    form.fromColumns(labels, relations, size + 1).arrangement(),
                    unused -> candidates.getAndIncrement());
        }
    }
}
