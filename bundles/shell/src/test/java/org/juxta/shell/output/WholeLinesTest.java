package org.juxta.shell.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WholeLinesTest {
    @Test
    void passesOnJustTheLinesThatHaveEndedAndTheRestWhenFlushed() throws IOException {
        Random random = new Random(1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        WholeLines lines = new WholeLines(out);
        StringBuilder given = new StringBuilder();
        for (int write = 0; write < 60; write++) {
            String text = ("x".repeat(random.nextInt(random.nextBoolean() ? 9 : 9000)) + "\n").repeat(random.nextInt(3))
                    + write;
            lines.write(text.getBytes(UTF_8));
            given.append(text);
            assertThat(out.toString(UTF_8)).isEqualTo(given.substring(0, given.lastIndexOf("\n") + 1));
        }
        lines.flush();
        assertThat(out.toString(UTF_8)).isEqualTo(given.toString());
    }
}
