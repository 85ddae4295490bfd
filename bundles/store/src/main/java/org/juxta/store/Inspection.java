package org.juxta.store;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.Site;
import org.juxta.toolkit.files.Fingerprints;

/** A file to look at, with what the store knows of it; the stamp is empty if that is nothing. */
record Inspection(Path file, String stamp, String digest) implements Serializable {
    private static final int MOST_FILES = 256;

    /** The files as they are now. A cluster takes this work too, as it reads every new file. */
    static List<Inspection> renew(List<Inspection> files, Job job) {
        return job.cluster()
                .map(cluster -> cluster.spreadRuns(files, MOST_FILES).map(new Inspect()).collect("checking").stream()
                        .flatMap(List::stream)
                        .toList())
                .orElseGet(() -> {
                    Inspection[] now = new Inspection[files.size()];
                    job.parallel(
                            "checking",
                            now.length,
                            index -> now[index] = files.get(index).now());
                    return List.of(now);
                });
    }

    /** A file is stamped before it is read, so a change in the meantime is noticed the next time. */
    private Inspection now() {
        String present = Fingerprints.stamp(file);
        return present.equals(stamp) ? this : new Inspection(file, present, Fingerprints.digest(file));
    }

    private record Inspect() implements Errand<List<Inspection>, List<Inspection>> {
        @Override
        public void run(Iterable<List<Inspection>> runs, Site<List<Inspection>> site) {
            runs.forEach(run -> site.send(renew(run, site.job())));
        }
    }
}
