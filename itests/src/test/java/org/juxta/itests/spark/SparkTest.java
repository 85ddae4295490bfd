package org.juxta.itests.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.itests.Cli;
import org.juxta.itests.Cli.Outcome;
import org.juxta.itests.LiveRuntime;
import org.juxta.itests.PluginJars;
import org.juxta.itests.spark.fixture.StallingModel;
import org.juxta.toolkit.files.Folders;

/** Compares what Spark gives with what one process does. Every socket is on 127.0.0.1. */
@Tag("heavy")
class SparkTest {
    private static final String LOCAL = " --spark 'local[2]'";
    private static final String FAR = "viewfs://far/away/";
    private static final String TWO = " --spark 'local-cluster[2,1,1024]'";

    @TempDir
    static Path folder;

    private static Cli cli;

    /** Several pieces of rows in no order, with line breaks in cells, and without the images' sizes. */
    @BeforeAll
    static void makeInputs() throws Exception {
        cli = new Cli(folder);
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("image,label,xmin,ymin,xmax,ymax,patient,ward,remark\n");
        for (int row = 0; row < 30_000; row++) {
            int image = random.nextInt(8_000);
            int x = row == 77 ? 400 : random.nextInt(300);
            int y = random.nextInt(300);
            String label = row == 99 ? "a-rarity" : "kind" + random.nextInt(5);
            table.append(String.format(
                    Locale.ROOT,
                    "i%d,%s,%d,%d,%d,%d,p%d,%d,\"seen\nonce, or twice\"\n",
                    image,
                    label,
                    x,
                    y,
                    x + 60,
                    y + 60,
                    image % 700,
                    image % 40));
        }
        cli.file("boxes.csv", table.toString());
        cli.file("bad.csv", table + "i1,kind1,zero,0,1,1,p1,1,\n");
        cli.run("demo", "--out", ".").lines();
        cli.file("demo-pictures/broken.png", "no picture");
        PluginJars.build(
                Files.createDirectories(folder.resolve("plugins")), StallingModel.class, "halves", 1, Map.of());
    }

    /** The shell that runs these statements, with the folder mounted at {@link #FAR}. */
    private static String shell(String statements) throws IOException {
        cli.file("statements", statements);
        return "export SPARK_HOME='" + System.getProperty("juxta.spark") + "' SPARK_SCALA_VERSION=2.13\n"
                + "JUXTA_OPTS=\"$JUXTA_OPTS -Dspark.cores.max=2 -Dspark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1"
                + " -Dspark.hadoop.fs.viewfs.mounttable.far.link./away=" + folder.toUri()
                + "\" exec \"$JUXTA\" <statements";
    }

    /** The sums of all options are tested without Spark; here each kind of errand makes the journey once. */
    @Test
    void patternsAreTheSame() throws Exception {
        cli.file("bags.dat", "a b c\na a b\nb c d\na c d d\n");
        String statements = """
                patterns 'FROMboxes.csv' --radius 90 --unit patient --count units --with ward --drop kind0 SPARK
                patterns demo-boxes.csv --bag --count occurrences --rename red=hut --min-support 9 --max-size 2 SPARK
                patterns bags.dat --min-support 1 --max-size 2 SPARK
                patterns 'FROMdemo-pictures' --skip-bad --min-support 2 --max-size 2 SPARK
                """;
        Outcome alone = cli.pipe(statements.replace("FROM", "").replace("SPARK", ""));
        Outcome spread = cli.sh(shell(statements.replace("FROM", FAR).replace("SPARK", LOCAL)));
        assertThat(spread.lines()).hasSizeGreaterThan(100).isEqualTo(alone.lines());
        assertThat(spread.err()
                        .replaceAll("miner \\w+ on 1 executor", "miner growth")
                        .replaceAll("one executor read.*\n", "")
                        .lines())
                .containsExactlyInAnyOrderElementsOf(alone.err().lines().toList());
    }

    @Test
    void storesAndIndexesAreTheSame() throws Exception {
        String statements = """
                add NAME.store 'FROMdemo-pictures' --skip-bad SPARK
                add NAME.store 'FROMdemo-pictures' --skip-bad SPARK
                relate NAME.store --format csv
                index demo-pictures --out NAME.index --skip-bad SPARK
                similar NAME.index 'EXAMPLE' --format csv
                """.replace(
                        "EXAMPLE",
                        Folders.list(folder.resolve("demo-pictures"), file -> !file.endsWith("broken.png"))
                                .get(0)
                                .toString());
        Outcome alone =
                cli.pipe(statements.replace("NAME", "alone").replace("FROM", "").replace("SPARK", ""));
        Outcome spread = cli.sh(
                shell(statements.replace("NAME", "spread").replace("FROM", FAR).replace("SPARK", LOCAL)));
        assertThat(spread.lines()).hasSizeGreaterThan(20).isEqualTo(alone.lines());
        assertThat(spread.err())
                .contains("bad images skipped: 1", "images: 0 added")
                .containsPattern("the store has.*; on 1 executor")
                .containsPattern("the index has.*; on 1 executor");
    }

    @Test
    void aPluginsModelAndABuiltInOneOutliveOneOfTwoExecutors() throws Exception {
        String command = "patterns boxes.csv --model halves+9dlt --min-support 20";
        Path stalled = folder.resolve("stalled");
        Process driver = cli.process("sh", "-c", shell(command + " --stall stalled" + TWO))
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
        try {
            await().atMost(Duration.ofMinutes(4)).until(() -> Files.isSymbolicLink(stalled) || !driver.isAlive());
            assertThat(stalled).as(Files.readString(folder.resolve("err"))).isSymbolicLink();
            long victim = Long.parseLong(Files.readSymbolicLink(stalled).toString());
            assertThat(listeningAddresses(driver.toHandle()))
                    .isNotEmpty()
                    .allMatch(address -> address.endsWith("0100007F"));
            driver.descendants()
                    .filter(process -> process.pid() == victim)
                    .findFirst()
                    .orElseThrow()
                    .destroyForcibly();
            assertThat(driver.waitFor(4, TimeUnit.MINUTES)).isTrue();
        } finally {
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroyForcibly();
        }
        assertThat(Files.readString(folder.resolve("err"))).containsPattern("on [23] executors");
        assertThat(Files.readAllLines(folder.resolve("out")))
                .hasSizeGreaterThan(50)
                .isEqualTo(cli.pipe(command).lines());
    }

    /** Those of a process and its descendants, as Linux writes them. */
    private static List<String> listeningAddresses(ProcessHandle root) throws Exception {
        String folders = Stream.concat(Stream.of(root), root.descendants())
                .map(process -> "/proc/" + process.pid() + "/fd")
                .collect(Collectors.joining(" "));
        String open = cli.sh("ls -l " + folders).out();
        return cli.sh("cat /proc/net/tcp /proc/net/tcp6")
                .out()
                .lines()
                .map(line -> line.strip().split(" +", -1))
                .filter(cells -> cells[3].equals("0A") && open.contains("socket:[" + cells[9] + "]"))
                .map(cells -> cells[1].substring(0, cells[1].indexOf(':')))
                .toList();
    }

    @Test
    void sparkSubmitRunsACommand() throws Exception {
        Outcome submitted = cli.sh(
                "SPARK_LOCAL_IP=127.0.0.1 \"$JAVA_HOME/bin/java\" $JUXTA_OPTS --add-opens java.base/sun.nio.ch=ALL-UNNAMED -cp '"
                        + System.getProperty("juxta.spark")
                        + "/jars/*' org.apache.spark.deploy.SparkSubmit --master 'local[2]' '"
                        + LiveRuntime.HOME.resolve("lib/juxta-spark.jar")
                        + "' patterns demo-boxes.csv --model halves --max-size 2");
        assertThat(submitted.lines())
                .isEqualTo(cli.run("patterns", "demo-boxes.csv", "--model", "halves", "--max-size", "2")
                        .lines());
        assertThat(submitted.err()).contains("on 1 executor");
    }

    @Test
    void faultsOfTablesAreThoseOfOneMachine() throws Exception {
        String statements = "patterns bad.csv" + LOCAL + "\npatterns boxes.csv --drawn-on stored" + LOCAL;
        assertThat(cli.sh(shell(statements)).err())
                .contains("bad.csv, line 60002: xmin is 'zero'", "--drawn-on needs the images");
    }

    @Test
    void aClosedPortIsAClearError() throws Exception {
        int port;
        try (ServerSocket ours = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = ours.getLocalPort();
        }
        cli.sh(shell("patterns boxes.csv --spark 'spark://127.0.0.1:" + port + "'"))
                .assertFailure(3, "cannot reach the Spark master");
    }

    @Test
    void whatCannotBeSpreadIsRefusedBeforeSparkIsNeeded() throws Exception {
        List<String> options = List.of("--count participation", "--miner cube", "--as x", "--matrix m.csv");
        Outcome refused = cli.pipe(options.stream()
                .map(option -> "patterns boxes.csv " + option + LOCAL)
                .collect(Collectors.joining("\n")));
        assertThat(refused.err().lines())
                .hasSameSizeAs(options)
                .allMatch(line -> line.matches(".* with --spark.*leave out.*"));
        cli.sh("SPARK_HOME= \"$JUXTA\" patterns boxes.csv" + LOCAL).assertFailure(3, "set SPARK_HOME");
    }
}
