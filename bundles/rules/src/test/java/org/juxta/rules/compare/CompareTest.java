package org.juxta.rules.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.TTest;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.compare.CompareQuery;
import org.juxta.api.compare.Difference;
import org.juxta.api.compare.GroupValues;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.Slides;
import org.juxta.rules.World;

class CompareTest {
    static SceneCollection inHalves(SceneCollection scenes) {
        return scenes.withDescriptor(
                "half",
                scenes.scenes().stream()
                        .map(scene -> 2 * scene.index() < scenes.sceneCount() ? "first" : "second")
                        .toArray(String[]::new));
    }

    private static Slides couplesInCases(int patients) {
        return new Slides(1)
                .patients(
                        patients,
                        2,
                        slide -> slide.scatter("yz", 80)
                                .scatter("wx", slide.isCase() ? 20 : 60)
                                .groups(slide.isCase() ? 40 : 0, 6, "wx"));
    }

    private static List<String> notes(SceneCollection scenes) {
        try (Job job = new Job()) {
            new CompareService(World.JUXTA)
                    .compare(scenes, new CompareQuery("group", Optional.empty(), Slides.NEAR), job);
            return job.notes();
        }
    }

    @Test
    void anArrangementHasItsEffectAndAValueForEachUnit() {
        Difference found = couplesInCases(12).compare(Slides.NEAR).get(0);
        assertThat(found.pattern()).isEqualTo("w, x");
        assertThat(found.kind()).isEqualTo(Difference.Kind.ARRANGEMENT);
        Difference.Contrast contrast = found.contrast();
        assertThat(contrast.reference().name()).isEqualTo("control");
        assertThat(contrast.reference().units()).hasSize(6);
        assertThat(contrast.reference().mean()).isCloseTo(1, within(0.2));
        assertThat(Math.pow(2, contrast.effect()))
                .isCloseTo(contrast.group().mean() / contrast.reference().mean(), within(1e-9));
        assertThat(contrast.effect()).isStrictlyBetween(contrast.low(), contrast.high());
    }

    @Test
    void aUnitThatLacksALabelIsMissingForItsArrangementsAndZeroForItsAbundance() {
        Slides slides = couplesInCases(14);
        slides.cells.removeIf(cell -> (cell.patient() == 1 && cell.label().equals("w"))
                || (cell.patient() % 2 == 1 && cell.label().equals("z")));
        List<Difference> found = slides.compare(Slides.NEAR);
        assertThat(found.get(0).pattern()).isEqualTo("w, x");
        assertThat(found.get(0).contrast().group().units())
                .map(GroupValues.UnitValue::unit)
                .hasSize(6)
                .doesNotContain("p1");
        assertThat(found)
                .filteredOn(row -> row.labels().contains("z"))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row.kind()).isEqualTo(Difference.Kind.ABUNDANCE);
                    assertThat(row.contrast().group().units()).hasSize(7).allMatch(unit -> unit.value() == 0);
                    assertThat(row.contrast().high()).isNegative();
                });
    }

    @Test
    void smallGroupsAreNamedAndGiveNothing() {
        assertThat(couplesInCases(4).compare(Slides.NEAR)).isEmpty();
        assertThat(notes(couplesInCases(4).build())).anyMatch(note -> note.contains("too small for any finding"));
        assertThat(notes(couplesInCases(12).build())).noneMatch(note -> note.contains("too small"));
    }

    @Test
    void aPatientInBothGroupsIsSetAgainstItself() {
        // Patients differ a hundredfold, and each has twice as many at the second visit.
        SceneCollection scenes = new Slides(2)
                .patients(
                        16,
                        1,
                        slide -> slide.scatter("z", 300)
                                .scatter(
                                        "w",
                                        ((int) (15 * Math.pow(1.7, slide.patient() >> 1))) * (slide.isCase() ? 2 : 1)))
                .build();
        RuleQuery counts = RuleQuery.DEFAULT.withMaxSize(1);
        assertThat(Slides.compare(scenes, "group", counts)).isEmpty();
        String[] patients =
                IntStream.range(0, 16).mapToObj(scene -> "p" + scene / 2).toArray(String[]::new);
        assertThat(Slides.compare(scenes.withDescriptor("source", patients), "group", counts))
                .singleElement()
                .satisfies(row -> assertThat(row.pattern()).isEqualTo("w"))
                .satisfies(row -> assertThat(row.contrast().effect()).isCloseTo(1, within(1e-9)));
    }

    @Test
    void boxesDifferInARelation() {
        World world = new World(3);
        for (double worn : new double[] {0.95, 0.5}) {
            world.scenes(100, scene -> {
                Box person = scene.anywhere("person");
                scene.times(scene.random.nextInt(3), () -> scene.anywhere("person"));
                Box place =
                        scene.happens(worn) ? person : new Box(0, 0, scene.between(0, 2000), scene.between(0, 2000));
                scene.add("tie", place.centreX() + scene.near(3), place.centreY() + scene.near(3), 10);
            });
        }
        assertThat(Slides.compare(inHalves(world.build()), "half", RuleQuery.DEFAULT))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row.pattern()).isIn("tie within person", "tie intersects person");
                    assertThat(row.contrast().reference().mean()).isCloseTo(0.95, within(0.06));
                    assertThat(row.contrast().group().mean()).isCloseTo(0.55, within(0.12));
                });
    }

    @Test
    void cellsEnterARegionInOneGroup() {
        Slides slides = new Slides(4).patients(12, 1, slide -> {
            slide.region("core", new Box(0, 0, 150, Slides.SIDE));
            slide.scatter("z", 400);
            IntStream.range(0, 50)
                    .forEach(cell -> slide.add(
                            'w',
                            slide.random.nextDouble(slide.isCase() ? 160 : Slides.SIDE),
                            slide.random.nextDouble(Slides.SIDE)));
        });
        assertThat(slides.compare(Slides.NEAR)).map(Difference::pattern).contains("w within core");
        assertThat(slides.compare(Slides.NEAR.withShufflingWithinRegions())).isEmpty();
    }

    @Test
    void rowsChangeNothing() {
        Slides slides = couplesInCases(12);
        List<Difference> first = slides.compare(RuleQuery.DEFAULT);
        Collections.shuffle(slides.cells, slides.random);
        assertThat(slides.compare(RuleQuery.DEFAULT)).isNotEmpty().isEqualTo(first);
    }

    @Test
    void withEqualVariancesTheTestIsWelchs() {
        double[] a = {1, 4, 2, 9, 5};
        double[] b = DoubleStream.of(a).map(value -> 15 - value).toArray();
        Function<double[], List<Series.Reading>> readings = values -> DoubleStream.of(values)
                .mapToObj(value -> new Series.Reading(0, value, 1e9))
                .toList();
        assertThat(new Samples(Series.Law.RATE, readings.apply(a), readings.apply(b), false)
                        .difference()
                        .pValue())
                .isCloseTo(new TTest().tTest(a, b), within(1e-12));
        assertThat(new Samples(Series.Law.RATE, readings.apply(a), readings.apply(b), true)
                        .difference()
                        .pValue())
                .isCloseTo(new TTest().pairedTTest(a, b), within(1e-12));
    }
}
