package org.juxta.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.juxta.api.Job;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.Site;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.retrieval.Workers;

/** Describes files on a cluster, in rounds, so that the driver holds the vectors of one round only. */
record Describers(Cluster cluster) implements Workers {
    private static final int FILES_PER_SLOT = 512;

    @Override
    public void describe(String descriptor, byte[] recipe, List<Path> files, Job job, Consumer<byte[]> answers) {
        int round = FILES_PER_SLOT * cluster.slots();
        for (int start = 0; start < files.size(); start += round) {
            cluster.spreadRuns(files.subList(start, Math.min(files.size(), start + round)), FILES_PER_SLOT)
                    .map(new Describe(recipe))
                    .collect("describing")
                    .forEach(answers);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Errands are never compared.
    private record Describe(byte[] recipe) implements Errand<List<Path>, byte[]> {
        @Override
        public void run(Iterable<List<Path>> runs, Site<byte[]> site) {
            runs.forEach(files -> site.send(site.service(Retrieval.class).describe(recipe, files, site.job())));
        }
    }
}
