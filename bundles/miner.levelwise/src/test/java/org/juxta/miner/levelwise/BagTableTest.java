package org.juxta.miner.levelwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;

class BagTableTest {
    @Test
    void laterScansSeeOnlyWhatIsStillOfUse() {
        Transactions transactions = new Transactions.Builder()
                .add(new int[] {0, 1, 1}, 3)
                .add(new int[] {0, 2}, 2)
                .add(new int[] {1, 2}, 2)
                .build();
        Sample sample = Sample.byImage(3);
        Batches batches = new Batches(sample);
        BagTable table = new BagTable(transactions, sample, batches, new Job());
        List<String> seen = new ArrayList<>();
        for (int batch = 0; batch < batches.count(); batch++) {
            table.scan(batch, new boolean[] {false, true, true}, 2, (unit, entries, start, end) -> unit != 2);
            table.scan(
                    batch,
                    new boolean[] {true, true, true},
                    1,
                    (unit, entries, start, end) ->
                            seen.add(unit + ": " + Arrays.toString(Arrays.copyOfRange(entries, start, end))));
        }

        assertThat(seen).containsExactly("0: [1, 2]");
        assertThat(table.mostTimes()).containsExactly(1, 2, 1);
    }
}
