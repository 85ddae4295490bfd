package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.Job;
import org.juxta.api.compare.Difference;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;

/** The pancreas of twelve donors, from Damond et al. 2019. */
@Tag("data")
class DiabetesTest {
    private static SceneCollection cells;

    @BeforeAll
    static void read() {
        try (Job job = new Job()) {
            Path file = Path.of(System.getProperty("juxta.data"), "diabetes", "cells.csv");
            cells = Pipeline.of(new TableReader())
                    .read(file, Choice.DEFAULT, job)
                    .withUnit("case");
        }
    }

    @Test
    void isletCellsLieTogether() {
        assertThat(World.mine(cells, RuleQuery.DEFAULT))
                .filteredOn(rule -> rule.text().equals("alpha, delta"))
                .singleElement()
                .satisfies(rule -> {
                    // Counted with SciPy's k-d tree and hypergeometric law, at the radius 10.
                    assertThat(rule.measures().count()).isEqualTo(2306);
                    assertThat(rule.measures().lift()).isCloseTo(6.28065, within(1e-5));
                    assertThat(rule.evidence().enrichment().orElseThrow().ratio())
                            .isCloseTo(7.63149, within(1e-5));
                });
    }

    @Test
    void theLossOfBetaCellsIsAnAbundance() {
        assertThat(Slides.compare(cells, "stage", RuleQuery.DEFAULT))
                .allMatch(row -> row.kind() == Difference.Kind.ABUNDANCE)
                .first()
                .satisfies(row -> {
                    assertThat(row.pattern()).isEqualTo("beta");
                    assertThat(row.contrast().group().mean() * 40).isCloseTo(1, within(1e-9));
                    assertThat(row.contrast().reference().mean() * 40).isCloseTo(5470, within(1e-9));
                });
    }

    private static Set<String> halfOfTheDonors(Random random) {
        List<String> donors = new ArrayList<>(
                new TreeSet<>(cells.scenes().stream().map(Scene::unit).toList()));
        Collections.shuffle(donors, random);
        return Set.copyOf(donors.subList(0, donors.size() / 2));
    }

    /** How half of the donors differ from the rest, once a label of theirs is thinned. */
    private static List<Difference> differences(Random random, String thinned) {
        Set<String> half = halfOfTheDonors(random);
        SceneBuilder builder = new SceneBuilder();
        for (Scene scene : cells.scenes()) {
            int copy = builder.scene(scene.id());
            boolean chosen = half.contains(scene.unit());
            builder.descriptor(copy, "case", scene.unit());
            builder.descriptor(copy, "half", chosen ? "this" : "that");
            for (int cell = 0; cell < scene.size(); cell++) {
                if (!chosen || !scene.labelName(cell).equals(thinned) || random.nextInt(5) == 0) {
                    builder.add(copy, builder.label(scene.labelName(cell)), cell, scene.shape(cell));
                }
            }
        }
        RuleQuery scope = random.nextBoolean() ? RuleQuery.DEFAULT : RuleQuery.DEFAULT.withRadius(new Radius(20));
        return Slides.compare(builder.build().withUnit("case"), "half", scope);
    }

    @Test
    void shuffledGroupsDoNotDiffer() {
        Slides.rarely("donors shuffled", run -> !differences(run.random, "").isEmpty());
    }

    @Test
    void aThinnedLabelIsNoArrangement() {
        List<String> labels = List.of("acinar", "ductal", "alpha", "delta", "Tc", "endothelial");
        Slides.rarely(
                "donors thinned",
                run -> Slides.hasArrangement(differences(run.random, labels.get(run.random.nextInt(labels.size())))));
    }
}
