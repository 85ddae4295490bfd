package org.juxta.miner.growth.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Transactions;
import org.juxta.testkit.CollectingSink;

class FrontierTest {
    private final CollectingSink sink = new CollectingSink(new BagTask(new Transactions.Builder().build(), 1, 1));

    /** Gives its numbers as bags, and splits unevenly. Splitting a range that starts at {@code broken} fails. */
    private record Numbers(int from, int to, int broken) implements Subtree<Object> {
        @Override
        public void mine(Object worker, PatternSink.Part out) {
            IntStream.range(from, to).forEach(number -> out.bag(new int[] {number}, 1, 1));
        }

        @Override
        public double work() {
            return 1e5 * (to - from);
        }

        @Override
        public boolean canSplit() {
            return true;
        }

        @Override
        public List<Subtree<Object>> split(Object worker) {
            if (from == broken) {
                throw new IllegalStateException("broken");
            }
            int cut = from + (to - from) / 4;
            return List.of(new Numbers(from, cut, broken), new Numbers(cut, to, broken));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void keepsTheOrderAndReportsProgress(int threads) {
        AtomicBoolean halfway = new AtomicBoolean();
        Progress progress = (stage, done, total) -> halfway.compareAndSet(false, total > 16 && 10 * done / total == 5);
        Frontier.mine(List.of(new Numbers(0, 4000, -1)), Object::new, sink, new Job(threads, progress));
        assertThat(sink.patterns().keySet().stream().map(found -> found.labels().get(0)))
                .isEqualTo(IntStream.range(0, 4000).boxed().toList());
        assertThat(halfway).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void aFailedSplitEndsAllThreads(int threads) {
        Job job = new Job(threads, Progress.UNHEARD);
        assertThatThrownBy(() -> Frontier.mine(List.of(new Numbers(0, 4000, 1000)), Object::new, sink, job))
                .hasMessage("broken");
    }
}
