package org.juxta.miner.growth.arrangement;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.juxta.api.Batches;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.scene.Scene;

/**
 * The sample's scenes without their rare labels, in one array of relations. Objects are numbered backwards, so the last
 * of the {@link ObjectOrder} is 0, and where a pair stands does not depend on the size of its scene. Immutable.
 */
final class OrderedScenes {
    /** The longest array that a JVM allows. */
    static final int MOST_ENTRIES = Integer.MAX_VALUE - 8;

    private static final int BATCH_WEIGHT = 1 << 15;

    /** The relation of "a is … b", for b below a, is at {@code base(scene) + rowStart(a) + b}. */
    final short[] relations;

    /** The occurrences of the empty pattern: one row for each scene, tagged with the ranks of labels. */
    final long[] rows;

    private final int[] bases;
    private final int[] starts;
    private final Batches batches;
    private int mostObjects;

    OrderedScenes(ArrangementTask task, FrequentLabels labels, Relations numbering, Job job) {
        Sample sample = task.sample();
        bases = new int[sample.size() + 1];
        starts = new int[sample.size() + 1];
        for (int at = 0; at < sample.size(); at++) {
            int size = labels.objectsIn(task.related().scenes().scene(sample.scene(at)));
            bases[at + 1] = advance(bases[at], size * (size - 1L) / 2);
            starts[at + 1] = advance(starts[at], size + 1);
            mostObjects = Math.max(mostObjects, size);
        }
        relations = new short[bases[sample.size()]];
        rows = new long[starts[sample.size()]];
        batches = new Batches(sample.size(), at -> 1L + objectCount(at) + bases[at + 1] - bases[at], BATCH_WEIGHT);
        inParallel(
                job,
                () -> new ObjectOrder(task.related(), labels.ranks(), job),
                (order, at) -> copy(task, at, order, numbering));
    }

    /** Visits each scene on one of the job's threads, and returns their states. */
    <W> List<W> inParallel(Job job, Supplier<W> workers, ObjIntConsumer<W> visit) {
        return job.parallel("ordering", batches.count(), workers, (worker, batch) -> {
            for (int scene = batches.start(batch); scene < batches.end(batch); scene++) {
                visit.accept(worker, scene);
            }
        });
    }

    static int rowStart(int object) {
        return (object * (object - 1)) >> 1;
    }

    int size() {
        return bases.length - 1;
    }

    int objectCount(int scene) {
        return starts[scene + 1] - starts[scene] - 1;
    }

    /** The place of a scene's header in the {@link #rows}. */
    int header(int scene) {
        return starts[scene];
    }

    int base(int scene) {
        return bases[scene];
    }

    int rank(int scene, int object) {
        return Rows.tag(rows[starts[scene] + 1 + object]);
    }

    int mostObjects() {
        return mostObjects;
    }

    private static int advance(int offset, long length) {
        if (offset + length > MOST_ENTRIES) {
            throw new InputException("the images have over 2 billion pairs of objects, too many to mine arrangements");
        }
        return (int) (offset + length);
    }

    private void copy(ArrangementTask task, int at, ObjectOrder order, Relations numbering) {
        Scene scene = task.related().scenes().scene(task.sample().scene(at));
        int size = order.sort(scene);
        int[] objects = order.objects();
        int next = bases[at];
        for (int a = size - 1; a >= 0; a--) {
            rows[starts[at] + size - a] = Rows.entry(order.rank(a), size - 1 - a, size - 1 - a);
            for (int b = size - 1; b > a; b--) {
                relations[next++] = numbering.of(task.related().relation(scene, objects[a], objects[b]));
            }
        }
        rows[starts[at]] = Rows.header(task.sample().unit(at), bases[at]);
    }
}
