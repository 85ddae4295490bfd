package org.juxta.spark;

import org.juxta.api.Job;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Connector;

/** The way in from the bundles, which make it by name. */
public final class SparkConnector implements Connector {
    @Override
    public Cluster connect(String master, Kit kit, Job job) {
        Masters.requireAnswer(master);
        SparkCluster cluster = new SparkCluster(master, kit, job);
        job.runOn(cluster, cluster::close);
        return cluster;
    }
}
