package org.juxta.spark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.Progress;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.Site;
import org.osgi.framework.BundleException;
import scala.Tuple2;

/**
 * An errand as a function for Spark. A fault of the input is reported and not thrown, since Spark would try it again.
 *
 * @param source the id of the data that it reads
 */
@SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
record Step(int number, int source, byte[] errand, Broadcast<Cargo> cargo, CollectionAccumulator<Report> reports)
        implements PairFlatMapFunction<Iterator<Tuple2<Integer, byte[]>>, Integer, byte[]> {
    @Override
    public Iterator<Tuple2<Integer, byte[]>> call(Iterator<Tuple2<Integer, byte[]>> encoded)
            throws IOException, BundleException {
        Outpost outpost = Outpost.of(cargo.value());
        int part = TaskContext.getPartitionId();
        List<Tuple2<Integer, byte[]>> sent = new ArrayList<>();
        try (Job job = new Job(1, Progress.UNHEARD)) {
            JuxtaException fault = null;
            try {
                outpost.codec()
                        .<Errand<Object, Object>>decode(errand)
                        .run(
                                () -> decoded(encoded, outpost.codec()),
                                new Here(outpost, List.of(source, part), job, sent));
            } catch (JuxtaException e) {
                fault = e;
                sent.clear();
            }
            reports.add(new Report(number, part, SparkEnv.get().executorId(), job.remarks(), job.tallies(), fault));
        }
        return sent.iterator();
    }

    private static Iterator<Object> decoded(Iterator<Tuple2<Integer, byte[]>> encoded, Codec codec) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return encoded.hasNext();
            }

            @Override
            public Object next() {
                return codec.decode(encoded.next()._2());
            }
        };
    }

    private record Here(Outpost outpost, List<Integer> part, Job job, List<Tuple2<Integer, byte[]>> sent)
            implements Site<Object> {
        @Override
        public <S> S service(Class<S> type) {
            return outpost.service(type);
        }

        @Override
        public void send(int address, Object item) {
            sent.add(new Tuple2<>(address, outpost.codec().encode(item)));
        }

        @Override
        public <V> V remembered(Object key, Class<V> type, Supplier<V> maker) {
            return type.cast(outpost.remembered(List.of(part, key), maker));
        }
    }
}
