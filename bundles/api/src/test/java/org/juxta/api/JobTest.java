package org.juxta.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobTest {
    private final Job job = new Job(3, Progress.UNHEARD);

    @Test
    void aThreadThatRunsOutOfMemoryEndsTheOthersWithTheInnermostAdvice() {
        Job job = new Job(2, Progress.UNHEARD);
        Supplier<Object> work = () -> job.parallel("growing", 2, Object::new, (state, task) -> {
            while (task == 0) {
                job.check();
                Thread.onSpinWait();
            }
            throw new OutOfMemoryError();
        });
        assertThatThrownBy(() -> job.withinMemory("outer", () -> job.withinMemory("lower --radius", work)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("lower --radius, or allow more than ");
    }

    @Test
    void runsEachTaskOnceAndInRisingOrderOnEachThread() {
        List<List<Integer>> byThread = job.parallel("test", 500, ArrayList::new, List::add);

        assertThat(byThread).hasSize(3).allSatisfy(tasks -> assertThat(tasks).isSorted());
        assertThat(byThread.stream().flatMap(List::stream).sorted().toList())
                .isEqualTo(IntStream.range(0, 500).boxed().toList());
    }

    @Test
    void throwsTheFailureOfTheLowestTaskEvenIfItCameLast() {
        Semaphore laterHasFailed = new Semaphore(0);

        assertThatThrownBy(() -> job.parallel("test", 2, task -> {
                    if (task == 0) {
                        laterHasFailed.acquireUninterruptibly();
                    }
                    laterHasFailed.release();
                    throw new InputException("task " + task);
                }))
                .hasMessage("task 0");
    }

    @Test
    void startsNoTaskOnceStopped() {
        Job single = new Job(1, Progress.UNHEARD);
        AtomicInteger ran = new AtomicInteger();

        assertThatThrownBy(() -> single.parallel("test", 10, task -> {
                    ran.incrementAndGet();
                    single.stop("first");
                    single.stop("second");
                }))
                .isInstanceOf(StoppedException.class)
                .hasMessage("first");
        assertThat(ran).hasValue(1);
    }

    @Test
    void stopsWhenItsThreadIsInterrupted() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(job::check).hasMessage("interrupted");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void summarisesNotesOnceAndAddsUpTallies() {
        job.tally("boxes clipped", 1_000);
        job.note("hello");
        job.note("hello");
        job.tally("boxes clipped", 234);
        job.tally("rows skipped", 0);

        assertThat(job.notes()).containsExactly("hello", "boxes clipped: 1,234");
    }

    @Test
    void releasesItsLeasesOnce() {
        AtomicInteger released = new AtomicInteger();
        job.lease(new Usage("miner", "growth", "1", Map.of()), released::incrementAndGet);

        job.close();
        job.close();

        assertThat(released).hasValue(1);
    }
}
