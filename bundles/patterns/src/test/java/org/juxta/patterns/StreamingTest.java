package org.juxta.patterns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.juxta.api.Job;
import org.juxta.api.StoppedException;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternEncoder;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pattern.SpelledPattern;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.RandomScenes;

@Timeout(120)
class StreamingTest {
    private static final SceneCollection SCENES = RandomScenes.of(new Random(3), 150, 10, 4);
    private static final PatternQuery MANY = PatternQuery.DEFAULT
            .withModel(Choice.of("9dlt"))
            .withMinSupport(Searches.supports("1"))
            .withMaxSize(5);

    private final List<Long> received = new ArrayList<>();

    private static final class Lines implements PatternEncoder {
        private final StringBuilder lines = new StringBuilder();

        @Override
        public void add(SpelledPattern pattern) {
            IntStream.of(pattern.words(SpelledPattern.Field.TEXT))
                    .limit(pattern.length(SpelledPattern.Field.TEXT))
                    .forEach(number -> lines.append(pattern.word(number)));
            lines.append('\n');
        }

        @Override
        public void drainTo(OutputStream out) throws IOException {
            out.write(lines.toString().getBytes(UTF_8));
            lines.setLength(0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theOrderIsTheSameOnAnyNumberOfThreads(Selection selection) throws IOException {
        for (PatternQuery query : List.of(MANY, MANY.withBags(true).withMaxSize(2))) {
            List<String> lines = written(query.withSelection(selection), 1);
            assertThat(written(query.withSelection(selection), 5))
                    .hasSizeGreaterThan(1000)
                    .isEqualTo(lines);
            assertThat(lines.stream().sorted().toList())
                    .isEqualTo(Searches.list(SCENES, query.withSelection(selection)).stream()
                            .map(Pattern::text)
                            .sorted()
                            .toList());
        }
    }

    private static List<String> written(PatternQuery query, int threads) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Job job = Searches.job(threads)) {
            Searches.SEARCH.write(SCENES, query, Lines::new, out, job);
        }
        return out.toString(UTF_8).lines().toList();
    }

    @Test
    void aFailedWriteIsReportedAsItIsAndNotBlamedOnTheMiner() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("disk full");
            }
        };
        try (Job job = Searches.job(3)) {
            assertThatThrownBy(() -> Searches.SEARCH.write(SCENES, MANY.withMaxSize(9), Lines::new, full, job))
                    .isInstanceOf(IOException.class)
                    .hasMessage("disk full");
        }
    }

    @Test
    void aJobThatIsStoppedWhileItWritesHasNoResult() {
        try (Job job = Searches.job(3)) {
            OutputStream stopping = new OutputStream() {
                @Override
                public void write(int value) {
                    job.stop("the miner has left");
                }
            };
            assertThatThrownBy(() -> Searches.SEARCH.write(SCENES, MANY, Lines::new, stopping, job))
                    .isInstanceOf(StoppedException.class)
                    .hasMessage("the miner has left");
            assertThat(job.notes()).noneMatch(note -> note.contains("patterns"));
        }
    }

    @Test
    void aPartThatIsFarAheadWaitsForItsTurn() throws InterruptedException, ExecutionException {
        Turnstile turnstile = new Turnstile(Searches.job(2), 0, batch -> received.add(batch.count(0)));
        Turnstile.Lane first = turnstile.open(0);
        FutureTask<Boolean> second = waitingSecondPart(turnstile);
        assertThat(received).isEmpty();
        turnstile.close(first, batch(1));
        second.get();
        assertThat(received).containsExactly(1L, 2L, 3L, 4L);
        assertThat(turnstile.isDrained()).isTrue();
    }

    @Test
    void stoppingTheJobFreesAWaitingPart() {
        Job job = Searches.job(2);
        Turnstile turnstile = new Turnstile(job, 0, batch -> received.add(batch.count(0)));
        turnstile.open(0);
        FutureTask<Boolean> second = waitingSecondPart(turnstile);
        job.stop("revoked");
        assertThatThrownBy(second::get).hasCauseInstanceOf(StoppedException.class);
        assertThat(received).isEmpty();
    }

    @Test
    void noPartWaitsForOneThatWasNeverOpened() {
        Turnstile turnstile = new Turnstile(Searches.job(2), 0, batch -> received.add(batch.count(0)));
        passSecondPart(turnstile);
        assertThat(received).isEmpty();
        assertThat(turnstile.isDrained()).isFalse();
    }

    private static FutureTask<Boolean> waitingSecondPart(Turnstile turnstile) {
        FutureTask<Boolean> task = new FutureTask<>(() -> passSecondPart(turnstile), true);
        Thread thread = new Thread(task);
        thread.start();
        while (thread.getState() != Thread.State.TIMED_WAITING && !task.isDone()) {
            Thread.onSpinWait();
        }
        assertThat(task).isNotDone();
        return task;
    }

    private static void passSecondPart(Turnstile turnstile) {
        Turnstile.Lane lane = turnstile.open(1);
        turnstile.pass(lane, batch(2));
        turnstile.pass(lane, batch(3));
        turnstile.close(lane, batch(4));
    }

    private static Batch batch(long count) {
        Batch batch = new Batch();
        batch.endRow(count);
        return batch;
    }
}
