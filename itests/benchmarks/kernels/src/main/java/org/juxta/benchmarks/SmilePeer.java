package org.juxta.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import smile.association.FPGrowth;
import smile.association.FPTree;

/** Counts the itemsets of a file at a support. Prints the best seconds of a few rounds, without reading, and the count. */
public final class SmilePeer {
    private static final Duration ENOUGH = Duration.ofSeconds(8);

    private SmilePeer() {}

    public static void main(String[] arguments) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(arguments[0]));
        Instant end = Instant.now().plus(ENOUGH);
        long best = Long.MAX_VALUE;
        long count;
        do {
            // Smile reorders the arrays that it is given.
            int[][] transactions = lines.stream().map(SmilePeer::items).toArray(int[][]::new);
            long start = System.nanoTime();
            count = FPGrowth.apply(FPTree.of(Integer.parseInt(arguments[1]), transactions))
                    .count();
            best = Math.min(best, System.nanoTime() - start);
        } while (Instant.now().isBefore(end));
        System.out.println(best / 1e9 + " " + count);
    }

    private static int[] items(String line) {
        return Arrays.stream(line.trim().split(" +"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
