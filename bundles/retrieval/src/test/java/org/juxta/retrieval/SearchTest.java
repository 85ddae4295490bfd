package org.juxta.retrieval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.describe.Metric;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.Tile;

class SearchTest {
    private record Ranked(Tile tile, double distance, int query) {}

    /** Few values and few entries make many ties. Some entries are always there, and some never. */
    private static float[] vector(Random random, Metric metric, int length, boolean coarse) {
        float[] vector = new float[length];
        for (int entry = 0; entry < length; entry++) {
            if (entry == 2 || random.nextInt(entry % 5 == 4 ? 200 : 3) == 0) {
                float value = coarse ? (1 + random.nextInt(2)) / 3f : (float) Math.exp(4 * random.nextGaussian());
                vector[entry] = metric != Metric.CHI_SQUARE && random.nextBoolean() ? -value : value;
            }
        }
        return vector;
    }

    private static Label label(int number) {
        Tile tile =
                new Tile(Path.of("/" + number % 7), "", new Window(number % 11, number, 1, 1), false, Optional.empty());
        return new Label(tile, new Bands(3, false), new Fingerprint("", ""));
    }

    @Property(tries = 60, seed = "6")
    void equalsAFullScanWhereverTilesAreKept(
            @ForAll long seed,
            @ForAll Metric metric,
            @ForAll boolean coarse,
            @ForAll @IntRange(min = 1, max = 60) int top)
            throws IOException {
        Random random = new Random(seed);
        int length = 1 + random.nextInt(coarse ? 6 : 40);
        List<float[]> queries = Stream.generate(() -> vector(random, metric, length, coarse))
                .limit(1 + random.nextInt(3))
                .toList();
        List<Ranked> expected = new ArrayList<>();
        List<Segment.Row> rows = new ArrayList<>();
        for (int number = random.nextInt(200); number >= 0; number--) {
            float[] vector = random.nextInt(20) == 0 ? queries.get(0) : vector(random, metric, length, coarse);
            Label label = label(number);
            rows.add(new Segment.Row(label, SparseVector.of(vector)));
            expected.add(IntStream.range(0, queries.size())
                    .mapToObj(query -> new Ranked(label.tile(), metric.distance(queries.get(query), vector), query))
                    .min(Comparator.comparingDouble(Ranked::distance).thenComparing(Ranked::query))
                    .orElseThrow());
        }
        expected.sort(Comparator.comparingDouble(Ranked::distance).thenComparing(Ranked::tile));
        Collections.shuffle(rows, random);

        Path folder = Files.createTempDirectory("segments");
        List<Segment> segments = new ArrayList<>();
        try (Job job = new Job(1 + random.nextInt(3), Progress.UNHEARD)) {
            for (int start = 0, end; start < rows.size(); start = end) {
                end = Math.min(rows.size(), start + 1 + random.nextInt(120));
                segments.add(new Segment(folder, Segment.write(folder, end, rows.subList(start, end))));
            }
            assertThat(Search.nearest(
                            segments,
                            metric,
                            queries.stream().map(SparseVector::of).toList(),
                            top,
                            job))
                    .map(found -> new Ranked(found.label().tile(), found.distance(), found.query()))
                    .isEqualTo(expected.subList(0, Math.min(top, expected.size())));
        } finally {
            for (Segment segment : segments) {
                segment.close();
                Files.delete(Segment.fileOf(folder, segment.reference().number()));
            }
            Files.delete(folder);
        }
    }

    @Property(tries = 200, seed = "7")
    void chiSquareIsTheSumOfItsTerms(@ForAll long seed) {
        Random random = new Random(seed);
        float[] u = vector(random, Metric.CHI_SQUARE, 30, false);
        float[] v = vector(random, Metric.CHI_SQUARE, 30, false);
        double sum = 0;
        for (int entry = 0; entry < u.length; entry++) {
            double both = (double) u[entry] + v[entry];
            sum += both == 0 ? 0 : Math.pow((double) u[entry] - v[entry], 2) / both;
        }
        assertThat(Metric.CHI_SQUARE.distance(u, v)).isCloseTo(sum, within(sum * 1e-9));
        assertThat(Metric.CHI_SQUARE.distance(u, u)).isZero();
    }
}
