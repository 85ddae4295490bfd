package org.juxta.miner.cube;

import java.util.Locale;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.toolkit.cube.CountCube;
import org.osgi.service.component.annotations.Component;

/** Counts a table into a data cube in one scan, after which every bag's support is a look-up. */
@Component
public final class CubeMiner implements Miner {
    private static final int LEAST_ROWS_PER_TASK = 1 << 16;

    @Override
    public String name() {
        return "cube";
    }

    @Override
    public String description() {
        return "Tables of a few categorical columns, counted into a data cube in one scan";
    }

    @Override
    public Optional<String> refusal(MiningTask task) {
        if (!(task instanceof BagTask bags)) {
            return Optional.of("mines tables of a few categorical columns only, not arrangements");
        }
        if (!bags.byOccurrences() && bags.sample().unitCount() < bags.sample().size()) {
            return Optional.of("cannot count units of several images, since a cube adds up rows");
        }
        return new Columns(bags).obstacle();
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        job.check();
        BagTask bags = (BagTask) task;
        Columns columns = new Columns(bags);
        CountCube cube = count(bags, columns, job);
        cube.rollUp();
        job.note(String.format(Locale.ROOT, "cube: %d columns, %,d cells", columns.count(), cube.cells()));
        try (PatternSink.Part part = sink.open(0)) {
            new FrequentCells(bags, columns, cube, part, job).report();
        }
    }

    private static CountCube count(BagTask task, Columns columns, Job job) {
        CountCube total = new CountCube(columns.sizes());
        int[] offsets = new int[task.transactions().itemCount()];
        for (int column = 0; column < columns.count(); column++) {
            int[] items = columns.items(column);
            for (int value = 0; value < items.length; value++) {
                offsets[items[value]] = total.offset(column, value);
            }
        }
        // A thread's own cube pays only if it counts more rows than it has cells.
        int rows = Math.max(LEAST_ROWS_PER_TASK, total.cells());
        int size = task.sample().size();
        job.parallel(
                        "counting",
                        size / rows + 1,
                        () -> new CountCube(columns.sizes()),
                        (cube, run) -> add(task, offsets, run * rows, Math.min(size, (run + 1) * rows), cube))
                .forEach(total::addAll);
        return total;
    }

    private static void add(BagTask task, int[] offsets, int start, int end, CountCube cube) {
        Transactions transactions = task.transactions();
        Sample sample = task.sample();
        for (int at = start; at < end; at++) {
            int scene = sample.scene(at);
            int cell = 0;
            for (int entry = transactions.start(scene); entry < transactions.end(scene); entry++) {
                cell += offsets[transactions.item(entry)];
            }
            cube.add(cell);
        }
    }
}
