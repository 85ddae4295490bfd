package org.juxta.shell.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final AtomicLong clock = new AtomicLong();

    @Test
    void aShortJobShowsNothing() {
        ProgressBar bar = bar(true);
        bar.report("reading", 1, 2);
        bar.tick();
        bar.end();
        assertThat(screen.size()).isZero();
    }

    @Test
    void aLongJobShowsItsShareUntilTheBarIsErased() {
        ProgressBar bar = bar(true);
        bar.report("mining", 1, 4);
        pass(2, bar);
        bar.end();
        bar.report("mining", 3, 4);
        pass(1, bar);
        assertThat(screen.toString(UTF_8)).endsWith("25% mining, after 2 s\r\033[K");
    }

    @Test
    void aLogGetsEverFewerPlainLines() {
        ProgressBar bar = bar(false);
        bar.report("mining", 1, 4);
        pass(200, bar);
        bar.end();
        assertThat(screen.toString(UTF_8).lines())
                .containsExactlyElementsOf(Stream.of(10, 20, 40, 80, 140, 200)
                        .map(seconds -> "25% mining, after " + seconds + " s")
                        .toList());
    }

    private ProgressBar bar(boolean terminal) {
        return new ProgressBar(new PrintStream(screen, true, UTF_8), terminal, clock::get);
    }

    private void pass(int seconds, ProgressBar bar) {
        for (int second = 0; second < seconds; second++) {
            clock.addAndGet(TimeUnit.SECONDS.toNanos(1));
            bar.tick();
        }
    }
}
