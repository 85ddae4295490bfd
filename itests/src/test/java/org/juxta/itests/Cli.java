package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The real command line, run in a folder of its own. Its plug-ins are in {@code plugins} there. */
public final class Cli {
    public static final Path LAUNCHER = LiveRuntime.HOME.resolve("bin/juxta");

    private static final long PATIENCE_SECONDS = 300;

    /** A busy machine makes any job long enough to show these. */
    private static final String PROGRESS = "(?m)^\\d+% .*, after \\d+ s\n";

    private final Path folder;

    /** How a process ended. */
    public record Outcome(int status, String out, String err) {
        /** The lines of standard output of a run that must have succeeded. */
        public List<String> lines() {
            assertThat(status).as(err).isZero();
            return out.lines().toList();
        }

        /** Asserts a failure with one line, which has all these parts. */
        public void assertFailure(int expectedStatus, String... parts) {
            assertThat(err.lines())
                    .singleElement()
                    .asString()
                    .startsWith("juxta: ")
                    .contains(parts)
                    .doesNotContain("Exception");
            assertThat(status).as(err).isEqualTo(expectedStatus);
        }
    }

    public Cli(Path folder) {
        this.folder = folder;
    }

    /** Writes a file into the folder. */
    public Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    /** Runs one command. */
    public Outcome run(String... arguments) throws IOException, InterruptedException {
        return complete(
                process(Stream.concat(Stream.of(LAUNCHER.toString()), Stream.of(arguments))
                        .toArray(String[]::new)),
                "");
    }

    /** Pipes statements into one shell. */
    public Outcome pipe(String statements) throws IOException, InterruptedException {
        return complete(process(LAUNCHER.toString()), statements);
    }

    /** Runs a line of {@code sh}, in which {@code "$JUXTA"} is the launcher. */
    public Outcome sh(String line) throws IOException, InterruptedException {
        return complete(process("sh", "-c", line), "");
    }

    /** Prepares any process in this folder and environment. */
    public ProcessBuilder process(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        Map<String, String> environment = builder.environment();
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("JUXTA", LAUNCHER.toString());
        environment.put("JUXTA_OPTS", "-XX:TieredStopAtLevel=1");
        environment.put("JUXTA_PLUGINS", folder.resolve("plugins").toString());
        environment.put("XDG_STATE_HOME", folder.toString());
        return builder;
    }

    private static Outcome complete(ProcessBuilder builder, String input) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile("juxta", ".in"), input);
        Path out = Files.createTempFile("juxta", ".out");
        Path err = Files.createTempFile("juxta", ".err");
        Process process = builder.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Outcome(
                    process.exitValue(),
                    Files.readString(out),
                    Files.readString(err).replaceAll(PROGRESS, ""));
        } finally {
            process.destroyForcibly();
            for (Path file : List.of(in, out, err)) {
                Files.delete(file);
            }
        }
    }
}
