package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;

/** For two labels in rising order, the relations that a join need try between them. */
final class PairRelations {
    private final Long2ObjectOpenHashMap<int[]> relations = new Long2ObjectOpenHashMap<>();

    private PairRelations(List<Long2ObjectOpenHashMap<BitSet>> parts) {
        Long2ObjectOpenHashMap<BitSet> all = new Long2ObjectOpenHashMap<>();
        parts.forEach(part -> part.forEach((pair, codes) -> codes(all, pair).or(codes)));
        for (long pair : all.keySet()) {
            relations.put(pair, all.get(pair).stream().toArray());
        }
        relations.defaultReturnValue(IntArrays.EMPTY_ARRAY);
    }

    /** The relations that occur at all between frequent labels. As in the paper, pairs come from the scenes. */
    static PairRelations occurring(SceneView view, List<Node> singles, Batches batches, Job job) {
        BitSet frequent = new BitSet();
        singles.forEach(single -> frequent.set(single.labels[0]));
        return new PairRelations(job.parallel(
                "pairing", batches.count(), Long2ObjectOpenHashMap::new, (seen, batch) -> {
                    for (int at = batches.start(batch); at < batches.end(batch); at++) {
                        job.check();
                        collect(view, view.scene(at), frequent, seen);
                    }
                }));
    }

    /** The relations of the frequent pairs, which are the extensions of the single objects. */
    static PairRelations frequent(List<Node> singles) {
        Long2ObjectOpenHashMap<BitSet> seen = new Long2ObjectOpenHashMap<>();
        int[] column = new int[1];
        for (Node single : singles) {
            for (int extension = 0; extension < single.extensions.size(); extension++) {
                single.extensions.copyColumn(extension, column, 0);
                codes(seen, pair(single.labels[0], single.extensions.label(extension)))
                        .set(column[0]);
            }
        }
        return new PairRelations(List.of(seen));
    }

    /** The codes in rising order. Between equal labels, each comes with its converse. */
    int[] between(int label, int laterLabel) {
        return relations.get(pair(label, laterLabel));
    }

    private static void collect(SceneView view, Scene scene, BitSet frequent, Long2ObjectOpenHashMap<BitSet> seen) {
        int[] objects = SceneView.byLabel(scene);
        for (int i = 0; i < objects.length; i++) {
            int label = scene.label(objects[i]);
            for (int j = i + 1; j < objects.length && frequent.get(label); j++) {
                int other = scene.label(objects[j]);
                int code = view.relation(scene, objects[i], objects[j]);
                if (code != SceneView.EXCLUDED && frequent.get(other)) {
                    BitSet codes = codes(seen, pair(label, other));
                    codes.set(code);
                    codes.set(label == other ? view.vocabulary().converse(code) : code);
                }
            }
        }
    }

    private static BitSet codes(Long2ObjectOpenHashMap<BitSet> seen, long pair) {
        return seen.computeIfAbsent(pair, (long unused) -> new BitSet());
    }

    private static long pair(int label, int laterLabel) {
        return (long) label << Integer.SIZE | laterLabel;
    }
}
