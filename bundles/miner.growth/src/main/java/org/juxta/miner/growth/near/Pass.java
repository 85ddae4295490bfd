package org.juxta.miner.growth.near;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.mine.Sample;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.toolkit.arrangement.Arrangement;

/**
 * What the threads share while they count the arrangements of one size.
 *
 * @param anchored whether forms have an {@linkplain Anchors anchor}
 * @param smaller the frequent forms of each smaller size, from 1 up
 * @param parts the frequent arrangements that are one object smaller, without anchors
 */
record Pass(
        NeighbourScenes near,
        boolean anchored,
        Set<Integer> excludedLabels,
        Set<Integer> excludedRelations,
        List<Candidates> smaller,
        Set<Arrangement> parts,
        Candidates candidates) {
    int size() {
        return smaller.size() + 1;
    }

    /** Finds the candidates, and returns their counts. */
    int[] count(Sample sample, Job job) {
        SharedUnits units = new SharedUnits(near.scenes(), sample);
        int[] scenes = IntStream.range(0, sample.size()).map(sample::scene).toArray();
        List<Scanner> scanners =
                near.sweep("mining size " + size(), scenes, job, () -> new Scanner(this, units, job), Scanner::scan);
        int[] counts = new int[candidates.size()];
        scanners.forEach(scanner -> scanner.addTo(counts));
        return counts;
    }
}
