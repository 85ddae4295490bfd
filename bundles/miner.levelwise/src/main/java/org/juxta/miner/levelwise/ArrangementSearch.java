package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import org.juxta.api.Job;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.relation.Composition;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;

/** The level-wise search for arrangements. */
final class ArrangementSearch implements Search {
    private final SceneView view;
    private final Composition matrix;
    private final Batches batches;
    private final Job job;
    private final Node root = Node.root();
    private final List<List<Node>> levels = new ArrayList<>(List.of(List.of(root)));
    // The last level, as links from the canonical forms.
    private Map<Arrangement, Link> frequent = new HashMap<>();

    ArrangementSearch(SceneView view, Composition matrix, Batches batches, Job job) {
        this.view = view;
        this.matrix = matrix;
        this.batches = batches;
        this.job = job;
    }

    static void mine(ArrangementTask task, Composition matrix, PatternSink sink, Job job) {
        if (task.related().isUnrelated()) {
            LabelBags.mine(task, sink, job);
            return;
        }
        Batches batches = new Batches(task.sample());
        ArrangementSearch search = new ArrangementSearch(new SceneView(task), matrix, batches, job);
        Levels.climb(search, batches, task.maxSize(), job, size -> {
            try (PatternSink.Part part = sink.open(size - 1)) {
                for (Node node : search.levels.get(size)) {
                    job.check();
                    part.arrangement(node.labels, node.relations, size, node.count);
                }
            }
        });
    }

    Node root() {
        return root;
    }

    /** The size of the largest frequent arrangements so far. */
    int largestSize() {
        return (int) levels.stream().filter(level -> !level.isEmpty()).count() - 1;
    }

    @Override
    public Proposal propose(int size) {
        Proposal proposal = size == 1 ? proposeLabels() : join(size);
        for (Node node : levels.get(size - 1)) {
            node.reach = node.extensions.size() > 0 ? size : 0;
        }
        for (int smaller = size - 2; smaller > 0; smaller--) {
            for (Node node : levels.get(smaller)) {
                for (int extension = 0; extension < node.extensions.size() && node.reach < size; extension++) {
                    node.reach = Math.max(node.reach, node.extensions.link(extension).node.reach);
                }
            }
        }
        return proposal;
    }

    private Proposal proposeLabels() {
        IntArrayList rows = new IntArrayList();
        int candidates = 0;
        for (int label = 0; label < view.task().related().scenes().labels().size(); label++) {
            if (!view.task().excludedLabels().contains(label)) {
                rows.add(label);
                rows.add(candidates++);
            }
        }
        root.extensions = Extensions.of(0, rows);
        return new Proposal(candidates, candidates);
    }

    private Proposal join(int size) {
        PairRelations pairs = size == 2
                ? PairRelations.occurring(view, levels.get(1), batches, job)
                : PairRelations.frequent(levels.get(1));
        return new ArrangementJoin(view.vocabulary(), matrix, pairs, frequent.keySet())
                .extend(levels.get(size - 1), size - 1, job);
    }

    @Override
    public IntConsumer scanner(int size, Tally tally) {
        return new OccurrenceWalk(view, batches, job, root, size, size) {
            @Override
            void found(Scene scene, int unit, int foundSize, int candidate) {
                tally.see(candidate, unit);
            }
        };
    }

    @Override
    public void spell(int size, IntPredicate wanted, ObjIntConsumer<int[]> candidates) {
        Canonicalizer form = new Canonicalizer(view.vocabulary());
        BitSet spelled = new BitSet();
        for (Node parent : levels.get(size - 1)) {
            for (int extension = 0; extension < parent.extensions.size(); extension++) {
                int candidate = parent.extensions.candidate(extension);
                if (wanted.test(candidate) && !spelled.get(candidate)) {
                    spelled.set(candidate);
                    Node node = parent.extended(extension, 0);
                    Arrangement canonical =
                            form.fromColumns(node.labels, node.relations, size).arrangement();
                    candidates.accept(canonical.labelsAndColumns(), candidate);
                }
            }
        }
    }

    @Override
    public long minCount(int size) {
        return view.task().minCount();
    }

    @Override
    public int keepFrequent(int size, long[] counts) {
        long least = minCount(size);
        Canonicalizer form = new Canonicalizer(view.vocabulary());
        List<Node> level = new ArrayList<>();
        frequent = new HashMap<>();
        for (Node parent : levels.get(size - 1)) {
            job.check();
            Extensions kept = parent.extensions.where(candidate -> counts[candidate] >= least);
            parent.extensions = kept;
            for (int extension = 0; extension < kept.size(); extension++) {
                kept.addLink(link(parent.extended(extension, counts[kept.candidate(extension)]), form, level));
            }
        }
        levels.add(level);
        return level.size();
    }

    /** A link to the first node with the same canonical form. If this is the first, it joins the level. */
    private Link link(Node node, Canonicalizer form, List<Node> level) {
        Arrangement canonical =
                form.fromColumns(node.labels, node.relations, node.size()).arrangement();
        Link first = frequent.computeIfAbsent(canonical, unused -> {
            level.add(node);
            int[] positions = new int[node.size()];
            for (int position = 0; position < positions.length; position++) {
                positions[form.objectAt(position)] = position;
            }
            return new Link(node, positions);
        });
        int[] sources = new int[node.size()];
        Arrays.setAll(sources, object -> form.objectAt(first.sources[object]));
        return new Link(first.node, sources);
    }
}
