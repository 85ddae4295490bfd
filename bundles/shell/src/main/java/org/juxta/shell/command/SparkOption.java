package org.juxta.shell.command;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Clusters;
import picocli.CommandLine.Option;

/** The choice of a cluster. */
final class SparkOption {
    /** spark-submit sets the property. */
    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Spread the work with Apache Spark: local[4], spark://HOST:7077 or yarn")
    private @Nullable String master = System.getProperty("spark.master");

    boolean isGiven() {
        return master != null;
    }

    /** Refuses another option, if both are given. */
    void refuse(boolean given, String option) {
        if (given && isGiven()) {
            throw new InputException(option + " cannot be used with --spark; leave out one of the two");
        }
    }

    static Clusters clusters(Invocation call) {
        return call.service(Clusters.class, "cluster");
    }

    /** The job's cluster, which is started if it was asked for and is not yet running. */
    Optional<Cluster> cluster(Invocation call) {
        return call.job()
                .cluster()
                .or(() -> Optional.ofNullable(master).map(url -> clusters(call).connect(url, call.job())));
    }

    /** An input: a local path or, on a cluster, any that it can read. */
    Path path(Invocation call, String name) {
        Path path = cluster(call).map(cluster -> cluster.path(name)).orElseGet(() -> Path.of(name));
        return path.getFileSystem().equals(FileSystems.getDefault()) ? call.reading(path) : path;
    }

    /** The end of a summary's line. */
    static String where(Job job) {
        return job.cluster()
                .filter(cluster -> cluster.executors() > 0)
                .map(cluster -> "; " + cluster.inWords())
                .orElse("");
    }
}
