package org.juxta.retrieval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.retrieval.Description;
import org.juxta.api.retrieval.Evaluation;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.SimilarQuery;

class SimilarityTest {
    private Desk desk;

    @BeforeEach
    void draw(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.draw(0, 12);
    }

    private Matches similar(Choice descriptor, int top, int reasons, Path... examples) {
        return desk.similar(new SimilarQuery(List.of(examples), Optional.empty(), descriptor, top, reasons));
    }

    private Map<String, Float> rules(Path image) {
        List<Description> found = new ArrayList<>();
        try (Job job = new Job()) {
            desk.retrieval.describe(image, Desk.RULES, job, found::add);
        }
        return found.get(0).entries().stream()
                .collect(Collectors.toMap(Description.Entry::rule, Description.Entry::value));
    }

    @Test
    void eachHitCountsByItsNearestExample() {
        desk.index(Desk.RULES);
        List<Matches.Hit> hits =
                similar(Choice.DEFAULT, 8, 0, desk.picture(1), desk.picture(0)).hits();

        assertThat(hits)
                .map(Matches.Hit::image)
                .startsWith("hue0/0.tif", "hue1/1.tif")
                .hasSize(8);
        assertThat(hits)
                .allMatch(hit -> hit.tile()
                        .file()
                        .getParent()
                        .equals(hit.example().tile().file().getParent()));
    }

    @Test
    void reasonsAreTheRulesThatBothHaveMostOf() {
        desk.index(Desk.RULES);
        Matches.Hit hit = similar(Choice.DEFAULT, 2, 3, desk.picture(0)).hits().get(1);
        Map<String, Float> example = rules(desk.picture(0));
        Map<String, Float> found = rules(hit.tile().file());
        List<Double> shared = example.keySet().stream()
                .map(rule -> (double) Math.min(example.get(rule), found.getOrDefault(rule, 0f)))
                .sorted(Comparator.reverseOrder())
                .toList();
        double total = shared.stream().mapToDouble(value -> value).sum();

        assertThat(hit.reasons()).hasSize(3);
        for (int at = 0; at < 3; at++) {
            Matches.Reason reason = hit.reasons().get(at);
            assertThat(reason.share()).isCloseTo(shared.get(at) / total, within(1e-12));
            assertThat((float) reason.inExample()).isEqualTo(example.get(reason.rule()));
            assertThat((float) reason.inHit()).isEqualTo(found.get(reason.rule()));
        }
    }

    @Test
    void otherSettingsAreRefused() {
        desk.index(Desk.RULES.with("levels", 4));
        Map<Choice, String> refused = Map.of(
                Choice.of("histogram"), "with --descriptor rules, not with --descriptor histogram",
                Desk.RULES.with("levels", 8), "with --levels 4, not with --levels 8",
                Choice.DEFAULT.with("bands", "3,2,1"), "without --bands, not with --bands 3,2,1");
        refused.forEach((choice, message) -> {
            assertThatThrownBy(() -> similar(choice, 1, 0, desk.picture(0))).hasMessageContaining(message);
            assertThatThrownBy(() -> desk.index(choice)).hasMessageContaining(message);
        });
        assertThatThrownBy(() -> desk.index(
                        desk.images, new IndexRequest(Choice.DEFAULT, OptionalInt.of(4), OptionalInt.empty(), false)))
                .hasMessageContaining("without --window");
        assertThat(similar(Desk.RULES.with("levels", "04").with("min-support", "1e-3"), 1, 0, desk.picture(0))
                        .hits())
                .hasSize(1);
    }

    @Test
    void anExampleWithOtherBandsIsRefused() throws IOException {
        desk.index(Desk.RULES);
        Path grey = Rasters.write(desk.root.resolve("grey.tif"), 4, 4, 1, 8, false, (x, y, band) -> x);
        Path deep = Rasters.map(desk.root.resolve("deep.tif"), 4, 4, 3, (x, y, band) -> 900);

        assertThatThrownBy(() -> desk.ranking(grey))
                .hasMessageEndingWith("it has 1 band of 8 bits, but the images of the index have 3 bands of 8 bits");
        assertThatThrownBy(() -> desk.ranking(deep)).hasMessageContaining("it has 3 bands deeper than 8 bits");
    }

    @Test
    void aDescriptorThatHasChangedIsRefused() {
        desk.index(Desk.MEANS);
        desk.means.gain = 1.1f;
        assertThatThrownBy(() -> desk.ranking(desk.picture(0))).hasMessageContaining("'means' has changed");
    }

    @Test
    void precisionIsThatOfSimilarWithoutTheQuery() throws IOException {
        Rasters.picture(desk.picture(3), 1, 3);
        Rasters.picture(desk.picture(7), 2, 7);
        for (Choice descriptor : List.of(Desk.RULES, Desk.MEANS)) {
            desk.rebuild(descriptor);
            int[] right = new int[3];
            for (int number = 0; number < 12; number++) {
                Path query = desk.picture(number);
                right[number % 3] += (int) similar(descriptor, 12, 0, query).hits().stream()
                        .map(hit -> hit.tile().file())
                        .filter(file -> !file.equals(query))
                        .limit(3)
                        .filter(file -> file.getParent().equals(query.getParent()))
                        .count();
            }
            Evaluation evaluation = desk.run(
                            job -> desk.retrieval.evaluate(desk.images, List.of(descriptor), List.of(11, 3, 12), job))
                    .get(0);

            assertThat(evaluation.ks()).containsExactly(3, 11);
            assertThat(evaluation.overall().precisions())
                    .containsExactly(IntStream.of(right).sum() / 36.0, 3 / 11.0);
            assertThat(evaluation.classes().values())
                    .map(curve -> curve.precisions().get(0))
                    .containsExactly(right[0] / 12.0, right[1] / 12.0, right[2] / 12.0);
        }
    }
}
