package org.juxta.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchesTest {
    private static List<String> cut(long heaviest, long... weights) {
        Batches batches = new Batches(weights.length, item -> weights[item], heaviest);
        return IntStream.range(0, batches.count())
                .mapToObj(batch -> batches.start(batch) + "-" + batches.end(batch))
                .toList();
    }

    @Test
    void fillsEachBatchAndSetsHeavyItemsApart() {
        assertThat(cut(10, 4, 6, 1, 50, 0, 9, 2)).containsExactly("0-2", "2-3", "3-4", "4-6", "6-7");
    }

    @Test
    void hasNoBatchWithoutItems() {
        assertThat(cut(10)).isEmpty();
    }
}
