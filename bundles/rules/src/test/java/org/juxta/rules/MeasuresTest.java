package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.Quantity;

class MeasuresTest {
    @Test
    void everyFormOfRuleCountsAsBruteForceDoes() {
        List<String> forms = new ArrayList<>();
        for (String model : List.of("cover+compass", "egenhofer+compass")) {
            SceneCollection scenes = PlantedRulesTest.cluttered(model.length(), 200, MeasuresTest::street)
                    .build();
            for (Rule.Kind kind : Rule.Kind.values()) {
                RuleQuery query = RuleQuery.DEFAULT
                        .withModel(Choice.of(model))
                        .withKind(kind)
                        .withFdr(1)
                        .withTop(RuleQuery.ALL);
                RelatedScenes related = relate(scenes, model);
                for (Rule rule : World.mine(scenes, query)) {
                    RuleOracle oracle = new RuleOracle(related, rule);
                    Measures measures = rule.measures();
                    assertThat(List.of(measures.count(), measures.covered(), measures.total()))
                            .as(rule.text())
                            .isEqualTo(oracle.counts());
                    assertThat(rule.labels()).isEqualTo(oracle.labels());
                    assertThat(measures.base())
                            .isEqualTo(kind == Rule.Kind.IMAGE ? oracle.conclusionSupport() : measures.expected());
                    assertThat(rule.kind()).isEqualTo(kind);
                    assertThat(rule.evidence().pAdjusted())
                            .isBetween(rule.evidence().pValue(), 1.0);
                    forms.add(rule.text());
                }
            }
        }
        for (String form : List.of(
                "\\w+ \\S+ \\w+",
                "a:\\w+ \\S+ b:\\w+",
                "\\S+, not .*",
                "\\w+ => \\w+",
                "\\S+ => \\S+ \\S+ \\S+",
                "\\S+ \\S+ \\S+ => \\S+ \\S+ \\S+",
                "\\w+ \\S+ a:wheel, \\w+ \\S+ b:wheel")) {
            assertThat(forms).as(form).anyMatch(text -> text.matches(form));
        }
    }

    /** Cars with two wheels and a sign, and benches that keep off them. */
    private static void street(World scene) {
        if (scene.happens(0.3)) {
            List.of("bin", "bag").forEach(scene::anywhere);
        }
        if (scene.happens(0.8)) {
            Box car = scene.add("car", scene.between(200, 800), scene.between(200, 800), 300);
            if (scene.happens(0.6)) {
                scene.add("wheel", car.centreX() - 100, car.centreY() + 100, 40);
                scene.add("wheel", car.centreX() + 100, car.centreY() + 100, 40);
                scene.add("sign", car.centreX(), car.centreY() - 200, 40);
            } else {
                scene.times(1 + scene.random.nextInt(3), () -> scene.anywhere("wheel"));
                scene.anywhere("sign");
            }
            double angle = scene.between(0, 2 * Math.PI);
            scene.add("bench", car.centreX() + 400 * Math.cos(angle), car.centreY() + 400 * Math.sin(angle), 200);
        }
    }

    @Test
    void whatIsExpectedIsTheMeanOverAllPartnersWhereTheyAreFew() {
        List<Box> persons = new ArrayList<>();
        List<Box> ties = new ArrayList<>();
        World world = new World(3).scenes(25, scene -> {
            Box person = scene.add("person", scene.between(250, 750), scene.between(250, 750), 400);
            persons.add(person);
            ties.add(scene.add(
                    "tie",
                    person.centreX() + scene.between(-150, 150),
                    person.centreY() + scene.between(-150, 150),
                    0.001));
        });
        long strays = ties.stream()
                        .mapToLong(tie -> persons.stream()
                                .filter(person -> Math.abs(person.centreX() - tie.centreX()) < 200
                                        && Math.abs(person.centreY() - tie.centreY()) < 200)
                                .count())
                        .sum()
                - 25;
        Rule rule = World.mine(world.build(), RuleQuery.DEFAULT.withModel(Choice.of("cover")))
                .get(0);
        assertThat(rule.measures().expected()).isCloseTo(strays / (25.0 * 24), within(1e-12));
        assertThat(rule.sentence()).matches("in images with a \\w+, each (tie|person) .* a (person|tie)");
    }

    @Test
    void aSampleOfVeryManyScenesTellsWhatToExpect() {
        // Half of the eggs lie in their nest, which takes a quarter of the image; the rest lie in any quarter.
        World world = new World(0).scenes(24_000, scene -> {
            int nest = scene.random.nextInt(4);
            int egg = scene.happens(0.5) ? nest : scene.random.nextInt(4);
            scene.add("nest", 250 * nest, 0, 200);
            scene.add("egg", 250 * egg, 0, 20);
        });
        Measures measures = World.mine(world.build(), RuleQuery.DEFAULT.withModel(Choice.of("cover")))
                .get(0)
                .measures();
        assertThat(measures.covered()).isEqualTo(24_000);
        assertThat(measures.confidence()).isCloseTo(0.625, within(0.01));
        assertThat(measures.expected()).isCloseTo(0.25, within(0.02));
    }

    @Test
    void measuresAreThoseOfAssociationRules() {
        // Of 100 baskets, 40 have the left side, 50 the right side, and 30 both.
        Measures measures = new Measures(30, 40, 100, 0.5);
        assertThat(new double[] {
                    measures.support(),
                    measures.coverage(),
                    measures.confidence(),
                    measures.lift(),
                    measures.leverage(),
                    measures.conviction()
                })
                .containsExactly(new double[] {0.3, 0.4, 0.75, 1.5, 0.1, 2}, within(1e-12));
        assertThat(new Measures(40, 40, 100, 0.5).conviction()).isInfinite();
    }

    @Test
    void theWilsonBoundIsThatOfCommonsMath() {
        assertThat(Candidate.wilsonLowerBound(0.85, 40))
                .isCloseTo(
                        new WilsonScoreInterval().createInterval(40, 34, 0.95).getLowerBound(), within(1e-9));
    }

    @Test
    void twoWordsShareTheirVerbWhereTheyCan() {
        assertThat(List.of("within+left-of", "intersects+same-place"))
                .map(name -> new Phrase(name, new BitSet(), new BitSet()).predicate())
                .containsExactly("is within and left of", "intersects and is in the same place as");
    }

    @Test
    void aSentenceClaimsNoMoreThanItsFigures() {
        assertThat(Quantity.sentence(new Measures(999, 999, 999, 0), "egg", "is here"))
                .isEqualTo("each egg is here");
        assertThat(Quantity.sentence(new Measures(998, 999, 999, 0), "egg", "is here"))
                .isEqualTo("nearly every egg is here");
        assertThat(Quantity.sentence(new Measures(68, 92, 2025, 0), "egg", "is here"))
                .isEqualTo("an egg is here in 74% of cases");
    }

    private static RelatedScenes relate(SceneCollection scenes, String model) {
        try (Job job = new Job()) {
            return World.JUXTA.model(Choice.of(model), scenes, job).relate(scenes);
        }
    }
}
