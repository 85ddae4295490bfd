package org.juxta.shell.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final AtomicLong clock = new AtomicLong();
    private final ProgressBar bar = new ProgressBar(new PrintStream(screen, true, UTF_8), clock::get);

    @Test
    void aShortJobShowsNothing() {
        bar.report("reading", 1, 2);
        bar.end();

        assertThat(screen.size()).isZero();
    }

    @Test
    void aLongJobShowsItsShareUntilTheBarIsErased() {
        clock.addAndGet(TimeUnit.SECONDS.toNanos(1));
        bar.report("mining", 1, 4);
        bar.report("mining", 2, 4);
        bar.end();
        clock.addAndGet(TimeUnit.SECONDS.toNanos(1));
        bar.report("mining", 3, 4);

        assertThat(screen.toString(UTF_8)).endsWith("25% mining\r\033[K");
    }
}
