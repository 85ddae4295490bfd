package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.store.Stores;
import org.juxta.testkit.SceneText;

class StoreTest {
    private static final int KILLS = Integer.getInteger("juxta.kills", 3);
    private static final int IMAGES = 400;
    private static final Stores.Request KEEP_COMMON =
            new Stores.Request(Optional.empty(), Optional.empty(), Arguments.NONE.with("keep-common", true), false);

    @TempDir
    private Path folder;

    @Test
    void commandsTakeAStoreForItsInputs() throws Exception {
        draw(6, 2, new Random(1));
        Cli cli = new Cli(folder);
        cli.file("boxes.csv", "image,label,xmin,ymin,xmax,ymax\na,tie,4,4,5,7\na,person,0,0,9,9\n");

        Cli.Outcome outcome = cli.pipe("""
                add images.store in/c0 --tile 8
                add images.store in
                scenes images.store --out stored.jsonl
                scenes in --tile 8 --out direct.jsonl
                add boxes.store boxes.csv
                relate boxes.store --model cover --format csv
                """);

        assertThat(outcome.lines()).contains("a,1,2,within,tie,person");
        assertThat(outcome.err())
                .contains("3 added, 0 replaced, 3 unchanged; the store has 6")
                .doesNotContainIgnoringCase("warning");
        assertThat(folder.resolve("stored.jsonl"))
                .hasSameTextualContentAs(folder.resolve("direct.jsonl"))
                .content()
                .contains("\"label\"");
        cli.run("add", "images.store", "in", "--tile", "4").assertFailure(2, "made with --tile 8");
    }

    /** Every other round starts from a store whose images have all changed since. */
    @Test
    void aKilledAddDamagesNothingAndIsCompletedByTheNext() throws Exception {
        Random random = new Random(2);
        try (LiveRuntime runtime = new LiveRuntime(folder.resolve("plugins"))) {
            Path older = folder.resolve("older.store");
            draw(IMAGES, 1, random);
            complete(runtime, older);
            draw(IMAGES, 1, random);
            Path unbroken = folder.resolve("unbroken.store");
            long duration = add(unbroken, TimeUnit.MINUTES.toMillis(2));
            List<String> expected = read(runtime, unbroken);
            assertThat(expected).hasSize(IMAGES);
            List<String> allowed = Stream.concat(expected.stream(), read(runtime, older).stream())
                    .toList();

            for (int round = 0, kills = 0; kills < KILLS; round++) {
                Path store = folder.resolve(round + ".store");
                boolean replacing = round % 2 == 1;
                if (replacing) {
                    Files.copy(older, store);
                }
                long moment = random.nextLong(duration);
                long ran = add(store, moment);
                if (ran < moment) {
                    duration = Math.max(1, ran);
                    continue;
                }
                kills++;
                List<String> left = read(runtime, store);
                assertThat(left).isSubsetOf(allowed).hasSizeGreaterThanOrEqualTo(replacing ? IMAGES : 0);
                assertSound(store);
                Stores.Addition rest = complete(runtime, store);
                assertThat(rest.added()).isEqualTo(IMAGES - left.size());
                assertThat(read(runtime, store)).isEqualTo(expected);
            }
        }
    }

    /** Kills the process so long after it first writes to the store, unless it ends first. Returns how long it ran. */
    private long add(Path store, long milliseconds) throws Exception {
        File file = store.toFile();
        long before = file.lastModified();
        // A killed process cannot clear its temporary files away.
        Path scratch = Files.createTempDirectory(folder, "scratch");
        ProcessBuilder builder =
                new Cli(folder).process(Cli.LAUNCHER.toString(), "add", store.toString(), "in", "--keep-common");
        builder.environment().merge("JUXTA_OPTS", " -Djava.io.tmpdir=" + scratch, String::concat);
        Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            await().pollInterval(Duration.ofMillis(1))
                    .atMost(Duration.ofMinutes(2))
                    .until(() -> !process.isAlive() || (file.length() > 0 && file.lastModified() != before));
            long start = System.nanoTime();
            if (!process.waitFor(milliseconds, TimeUnit.MILLISECONDS)) {
                return milliseconds;
            }
            assertThat(process.exitValue()).isZero();
            return Math.min(milliseconds - 1, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private Stores.Addition complete(LiveRuntime runtime, Path store) {
        try (Job job = new Job()) {
            return runtime.service(Stores.class).add(store, folder.resolve("in"), KEEP_COMMON, job);
        }
    }

    private static List<String> read(LiveRuntime runtime, Path store) {
        try (Job job = new Job()) {
            return runtime.juxta().read(store, Choice.DEFAULT, job).scenes().stream()
                    .map(SceneText::of)
                    .toList();
        } catch (InputException e) {
            assertThat(e).hasMessageFindingMatch("no such file|the file is empty|there are no images in it");
            return List.of();
        }
    }

    private static void assertSound(Path store) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + store);
                PreparedStatement check = connection.prepareStatement("PRAGMA integrity_check");
                ResultSet verdict = check.executeQuery()) {
            assertThat(verdict.next()).isTrue();
            assertThat(verdict.getString(1)).isEqualTo("ok");
        }
    }

    private void draw(int count, int classes, Random random) throws IOException {
        for (int index = 0; index < count; index++) {
            BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
            int[] colour = new int[32 * 32];
            Arrays.fill(colour, random.nextInt());
            image.setRGB(random.nextInt(32), random.nextInt(32), 32, 32, colour, 0, 32);
            Path parent = Files.createDirectories(folder.resolve("in/c" + index % classes));
            ImageIO.write(image, "png", parent.resolve(index / classes + ".png").toFile());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedWriteLeavesTheStoreAsItWas() throws Exception {
        Cli cli = new Cli(folder);
        cli.file("few.csv", CommandLineTest.BOXES);
        cli.file("many.csv", CommandLineTest.BOXES + "c.jpg,cell,1,2,3,4\n".repeat(60_000));
        cli.run("add", "s.store", "few.csv").lines();
        byte[] before = Files.readAllBytes(folder.resolve("s.store"));

        // The first limit leaves room to unpack SQLite, and the second does not.
        cli.sh("ulimit -f 4000; \"$JUXTA\" add s.store many.csv").assertFailure(3, "cannot write s.store");
        cli.sh("ulimit -f 200; \"$JUXTA\" add s.store many.csv").assertFailure(3, "cannot start SQLite");

        assertThat(folder.resolve("s.store")).hasBinaryContent(before);
        assertThat(folder.resolve("s.store-journal")).doesNotExist();
    }
}
