package org.juxta.miner.cube;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.toolkit.cube.CountCube;

/**
 * The frequent items of a task, put into columns so that no scene has two of one column. Rare items count as missing
 * values, which keeps a column of ids from swelling the cube.
 */
final class Columns {
    // Which items meet is kept in a square of bits, 32 MB at this size.
    private static final int MOST_ITEMS = 1 << 14;
    private static final int MOST_COLUMNS = Integer.numberOfTrailingZeros(CountCube.MOST_CELLS);
    private static final String TOO_LARGE = String.format(
            Locale.ROOT,
            "takes tables of a few columns, and these items need a cube of more than %,d cells",
            CountCube.MOST_CELLS);

    private final Transactions transactions;
    private final Sample sample;
    private final List<int[]> items = new ArrayList<>();
    private final Optional<String> obstacle;

    Columns(BagTask task) {
        transactions = task.transactions();
        sample = task.sample();
        obstacle = arrange(task.minCount(1));
    }

    /** Why there is no cube for the task, if there is none. */
    Optional<String> obstacle() {
        return obstacle;
    }

    int count() {
        return items.size();
    }

    /** The items of a column, by value. */
    int[] items(int column) {
        return items.get(column);
    }

    /** The number of values in each column. */
    int[] sizes() {
        return items.stream().mapToInt(column -> column.length).toArray();
    }

    private Optional<String> arrange(long minCount) {
        int[] scenes = new int[transactions.itemCount()];
        for (int at = 0; at < sample.size(); at++) {
            int scene = sample.scene(at);
            for (int entry = transactions.start(scene); entry < transactions.end(scene); entry++) {
                if (transactions.times(entry) > 1) {
                    return Optional.of("takes tables of a few columns, and here an item recurs within an image");
                }
                scenes[transactions.item(entry)]++;
            }
        }
        int[] frequent = IntStream.range(0, scenes.length)
                .filter(item -> scenes[item] >= minCount)
                .toArray();
        if (frequent.length > MOST_ITEMS) {
            return Optional.of(String.format(
                    Locale.ROOT, "takes at most %,d frequent items, not %,d", MOST_ITEMS, frequent.length));
        }
        Optional<long[][]> meetings = meetings(frequent);
        meetings.ifPresent(met -> fill(frequent, met));
        return meetings.isPresent() && CountCube.fits(sizes()) ? Optional.empty() : Optional.of(TOO_LARGE);
    }

    /** For each frequent item, the earlier ones that share a scene with it. Empty if a scene has too many for a cube. */
    private Optional<long[][]> meetings(int[] frequent) {
        int[] ranks = new int[transactions.itemCount()];
        Arrays.fill(ranks, -1);
        for (int rank = 0; rank < frequent.length; rank++) {
            ranks[frequent[rank]] = rank;
        }
        long[][] met = new long[frequent.length][frequent.length / Long.SIZE + 1];
        int[] row = new int[MOST_COLUMNS];
        for (int at = 0; at < sample.size(); at++) {
            int scene = sample.scene(at);
            int length = 0;
            for (int entry = transactions.start(scene); entry < transactions.end(scene); entry++) {
                int rank = ranks[transactions.item(entry)];
                if (rank < 0) {
                    continue;
                }
                if (length == MOST_COLUMNS) {
                    return Optional.empty();
                }
                for (int earlier = 0; earlier < length; earlier++) {
                    met[rank][row[earlier] >>> 6] |= 1L << row[earlier];
                }
                row[length++] = rank;
            }
        }
        return Optional.of(met);
    }

    /**
     * Puts each item into the first column that has room for it. Items named {@code column=value} come column by
     * column, and then this makes no more columns than the table has.
     */
    private void fill(int[] frequent, long[][] met) {
        List<BitSet> columns = new ArrayList<>();
        for (int rank = 0; rank < frequent.length; rank++) {
            BitSet others = BitSet.valueOf(met[rank]);
            int column = 0;
            while (column < columns.size() && columns.get(column).intersects(others)) {
                column++;
            }
            if (column == columns.size()) {
                columns.add(new BitSet());
            }
            columns.get(column).set(rank);
        }
        for (BitSet ranks : columns) {
            items.add(ranks.stream().map(rank -> frequent[rank]).toArray());
        }
    }
}
