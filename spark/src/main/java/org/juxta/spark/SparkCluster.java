package org.juxta.spark;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.CollectionAccumulator;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Connector;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.Spread;
import org.juxta.spark.files.HadoopFiles;
import scala.Tuple2;

/** One Spark application, for one job. */
final class SparkCluster implements Cluster {
    private static final String WAIT = "spark.juxta.wait";
    private static final long ANSWER_SECONDS = 40;

    private final Job job;
    private final Calls calls;
    private final JavaSparkContext context;
    private final HadoopFiles files;
    private final Codec codec;
    private final Broadcast<Cargo> cargo;
    private final CollectionAccumulator<Report> reports;
    private final Reports heard;
    private int steps;

    SparkCluster(String master, Connector.Kit kit, Job job) {
        this.job = job;
        calls = new Calls(job);
        heard = new Reports(job);
        SparkConf settings = calls.await(() -> Masters.settings(master), () -> {});
        context = calls.await(
                () -> new JavaSparkContext(settings),
                Masters.isStandalone(master)
                        ? deadline(ANSWER_SECONDS, "the Spark master " + master + " does not answer")
                        : () -> {});
        try {
            files = new HadoopFiles(context.hadoopConfiguration());
            codec = Codec.ofDriver(files, kit.portable());
            reports = context.sc().collectionAccumulator();
            cargo = calls.await(() -> context.broadcast(Cargo.ship(kit, context)), () -> {});
            long seconds = settings.getTimeAsSeconds(WAIT, "180s");
            Runnable patience = deadline(
                    seconds,
                    "the Spark master " + master + " gave no executor within " + seconds
                            + " seconds; to wait longer, set " + WAIT);
            // The first task tells a master without workers from one that is merely slow.
            calls.await(() -> context.parallelize(List.of(0), 1).count(), () -> awaitExecutors(patience));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Something to run again and again, which throws once the time is over. */
    private static Runnable deadline(long seconds, String complaint) {
        long start = System.nanoTime();
        return () -> {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(seconds)) {
                throw new JuxtaException(complaint);
            }
        };
    }

    private void awaitExecutors(Runnable patience) {
        // The driver is listed too.
        if (!context.isLocal() && context.sc().statusTracker().getExecutorInfos().length < 2) {
            patience.run();
        }
    }

    void close() {
        boolean interrupted = Thread.interrupted();
        Calls.inside(() -> {
            context.stop();
            return context;
        });
        Outpost.leave();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public Path path(String name) {
        return files.path(name);
    }

    @Override
    public int slots() {
        return context.defaultParallelism();
    }

    @Override
    public int executors() {
        return heard.executors();
    }

    @Override
    public <T> Spread<T> spread(List<T> items) {
        List<Tuple2<Integer, byte[]>> encoded =
                items.stream().map(item -> new Tuple2<>(0, codec.encode(item))).toList();
        return new Parts<>(Calls.inside(() -> context.parallelizePairs(encoded, Math.max(1, encoded.size()))));
    }

    private void reportProgress(String stage) {
        for (int id : context.statusTracker().getActiveStageIds()) {
            SparkStageInfo info = context.statusTracker().getStageInfo(id);
            if (info != null) {
                job.progress(stage, info.numCompletedTasks(), info.numTasks());
            }
        }
    }

    /** Encoded items by their addresses. */
    private final class Parts<T> implements Spread<T> {
        private final JavaPairRDD<Integer, byte[]> items;

        Parts(JavaPairRDD<Integer, byte[]> items) {
            this.items = items;
        }

        @Override
        public <O> Spread<O> map(Errand<T, O> errand) {
            Step step = new Step(steps++, items.id(), codec.encode(errand), cargo, reports);
            return new Parts<>(Calls.inside(() -> items.mapPartitionsToPair(step)));
        }

        @Override
        public Spread<T> regrouped(int parts) {
            return new Parts<>(Calls.inside(() -> items.partitionBy(new HashPartitioner(parts))));
        }

        @Override
        public Spread<T> kept() {
            return new Parts<>(items.persist(StorageLevel.MEMORY_AND_DISK()));
        }

        @Override
        public List<T> collect(String stage) {
            List<Tuple2<Integer, byte[]>> encoded = calls.await(items::collect, () -> reportProgress(stage));
            List<Report> arrived = List.copyOf(reports.value());
            reports.reset();
            heard.take(arrived);
            return encoded.stream().map(item -> codec.<T>decode(item._2())).toList();
        }
    }
}
