package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetrievalTest {
    @TempDir
    private Path folder;

    private Path paint(String name, int side, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < side * side; pixel++) {
            image.setRGB(pixel % side, pixel / side, pixel % side == 0 ? 0 : rgb);
        }
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    @Test
    void describesIndexesSearchesAndEvaluates() throws Exception {
        paint("in/red/a.png", 2, 0xFF0000);
        paint("in/red/b.png", 4, 0xFF0000);
        paint("in/blue/c.png", 2, 0x0000FF);
        paint("in/blue/d.png", 4, 0x0000FF);
        Cli cli = new Cli(folder);

        Cli.Outcome outcome = cli.pipe("""
                describe in/blue/c.png --descriptor histogram --levels 2 --format jsonl
                index in --out idx --descriptor histogram
                similar idx in/red/a.png --top 2 --explain --format jsonl
                similar idx in/red/a.png in/blue/d.png --top 2 --out hits.geojson
                similar idx in/red/a.png --top 1 --explain
                evaluate in --descriptor rules,histogram --min-support 0.1 --k 1,3 --by-class --out p.csv --plot p.svg
                """);

        List<String> lines = outcome.lines();
        assertThat(lines).hasSize(6).startsWith("{\"image\":\"c.png\",\"vector\":{\"0\":0.5,\"1\":0.5}}");
        assertThat(lines.get(1)).startsWith("{\"image\":\"red/a.png\",\"distance\":0.0,");
        assertThat(lines.get(2))
                .startsWith("{\"image\":\"red/b.png\",\"distance\":0.13333")
                .contains("\"box\":[0,0,4,4]", "\"rules\":[\"red 224-255", "\"shares\":[0.666");
        assertThat(lines.get(4)).matches("red/a.png +0.0000 +50.0% +red 0-31.*");
        assertThat(lines.get(5)).matches(" +50.0% +red 224-255.*");
        assertThat(outcome.err()).contains("4 added", "hits without a geometry");
        assertThat(folder.resolve("hits.geojson"))
                .content()
                .startsWith("{\"type\":\"FeatureCollection\",\"features\":[\n{\"type\":\"Feature\",\"geometry\":null,")
                .contains("}}\n,{\"type\":\"Feature\"")
                .endsWith("}}\n]}\n");
        assertThat(Files.readAllLines(folder.resolve("p.csv")))
                .hasSize(1 + 2 * 3 * 2)
                .contains(
                        "descriptor,k,precision,class,queries", "histogram,1,1,,4", "rules,3,0.3333333333333333,red,2");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("p.svg").toFile())
                        .getElementsByTagName("polyline")
                        .getLength())
                .isEqualTo(2);
        cli.run("similar", "idx", "in/red/a.png", "--levels", "4").assertFailure(2, "made with --levels 8");
    }

    /** The figures for rules and histogram are those of an independent computation. */
    @Test
    @Tag("data")
    void publicTilesGiveTheDocumentedPrecisions() throws Exception {
        List<Double> precisions = new Cli(folder)
                .sh("""
                        export JUXTA_OPTS=
                        "$JUXTA" evaluate '%1$s/eurosat' --descriptor rules,histogram,neighbour-rules --k 8 --format csv
                        "$JUXTA" evaluate '%1$s/ucmerced' --k 8 --format csv
                        """.formatted(System.getProperty("juxta.data"))).lines().stream()
                        .filter(line -> !line.startsWith("descriptor"))
                        .map(line -> Double.valueOf(line.split(",", -1)[2]))
                        .toList();
        assertThat(precisions).hasSize(4);
        assertThat(precisions.get(0)).isCloseTo(0.616, within(0.002));
        assertThat(precisions.get(1)).isCloseTo(0.640, within(0.002));
        assertThat(precisions.get(2)).isGreaterThan(0.88);
        assertThat(precisions.get(3)).isGreaterThan(0.58);
    }

    @Test
    void aWriterKeepsOthersOutAndLosesNothingWhenItIsKilled() throws Exception {
        paint("in/a.png", 2, 0xFF0000);
        // One image fills a file of the index, so the writer has far to go when the first appears.
        Path large = paint("many/0.png", 256, 0x00FF00);
        for (int copy = 1; copy < 400; copy++) {
            Files.copy(large, large.resolveSibling(copy + ".png"));
        }
        Cli cli = new Cli(folder);
        cli.run("index", "in", "--out", "idx", "--descriptor", "histogram", "--levels", "2", "--window", "1")
                .lines();

        Process writer = cli.process(Cli.LAUNCHER.toString(), "index", "many", "--out", "idx", "--threads", "1")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            await().atMost(Duration.ofMinutes(2)).until(() -> Files.exists(folder.resolve("idx/2.tiles")));
            cli.run("index", "in", "--out", "idx").assertFailure(3, "another run is writing");
        } finally {
            writer.destroyForcibly().waitFor();
        }

        assertThat(cli.pipe("similar idx in/a.png --format count\nindex in --out idx\n")
                        .lines())
                .containsExactly("4");
        assertThat(folder.resolve("idx").toFile().list()).containsOnly("1.tiles", "juxta.index", "write.lock");
    }
}
