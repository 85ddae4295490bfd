package org.juxta.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The interactive shell, on the pseudo-terminal that util-linux's {@code script} provides. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PromptTest {
    private static final String CTRL_C = "\003";
    private static final String PROMPT = "juxta> ";

    @TempDir
    Path folder;

    private Process shell;
    private Reader screen;

    @BeforeEach
    void openTheShell() throws IOException {
        Cli cli = new Cli(folder);
        cli.file("boxes.csv", CommandLineTest.BOXES);
        // A build that runs in the background ignores Ctrl-C, and its children would inherit that.
        String command = "stty cols 100 rows 40; exec env --default-signal=INT TERM=xterm \"$JUXTA\"";
        shell = cli.process("script", "-qec", command, "/dev/null")
                .redirectErrorStream(true)
                .start();
        screen = shell.inputReader(UTF_8);
        assertThat(readUntil(PROMPT)).doesNotContainIgnoringCase("warning");
    }

    @AfterEach
    void endTheShell() {
        shell.descendants().forEach(ProcessHandle::destroy);
        shell.destroy();
    }

    @Test
    void ctrlCStopsTheJobAndNotTheShell() throws Exception {
        type("load boxes.csv --as street; while { true } { relate street --model egenhofer }\r");
        readUntil("contains");

        type(CTRL_C);
        readUntil("juxta: interrupted");
        readUntil(PROMPT);

        type("scenes street\r");
        readUntil("person, tie");
        readUntil(PROMPT);
        type("exit 5\r");
        screen.transferTo(Writer.nullWriter());
        assertThat(shell.waitFor()).isEqualTo(5);
        assertThat(folder.resolve("juxta/history")).content().contains("scenes street");
    }

    @Test
    void tabCompletesCommandsFilesOptionsAndModels() throws Exception {
        type("rela\tbox\t--mod\tegen\t--tol\t0 --format jsonl\r");

        assertThat(readUntil("images")).contains("\"relation\":\"contains\"");
    }

    private void type(String keys) throws IOException {
        shell.getOutputStream().write(keys.getBytes(UTF_8));
        shell.getOutputStream().flush();
    }

    private String readUntil(String text) throws IOException {
        StringBuilder seen = new StringBuilder();
        while (seen.indexOf(text, seen.length() - text.length()) < 0) {
            int next = screen.read();
            assertThat(next).as("waiting for '%s' after: %s", text, seen).isNotNegative();
            seen.append((char) next);
        }
        return seen.toString();
    }
}
