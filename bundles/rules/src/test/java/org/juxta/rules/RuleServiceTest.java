package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;

class RuleServiceTest {
    private static final RuleQuery EVERY = RuleQuery.DEFAULT.withTop(RuleQuery.ALL);
    private static final SceneCollection DINNERS = dinners().build();

    private static World dinners() {
        return new World(5).scenes(100, scene -> {
            PlantedRulesTest.dressed(scene);
            PlantedRulesTest.laid(scene);
        });
    }

    @Test
    void neitherThreadsNorTheOrderOfRowsChangeAnything() {
        RuleQuery lax = EVERY.withFdr(1);
        List<Rule> rules = search(DINNERS, lax, 1).rules();
        assertThat(rules).hasSizeGreaterThan(4);
        assertThat(search(dinners().shuffled().build(), lax, 5).rules()).isEqualTo(rules);
        assertThat(search(DINNERS, lax.withSeed(2), 1).rules()).isNotEqualTo(rules);
    }

    @Test
    void kinHaveRulesAboutDirectionButNoneAboutContact() {
        assertThat(World.texts(DINNERS.withOrigins(Set::of), EVERY)).contains("tie within person");
        assertThat(World.texts(DINNERS.withOrigins(label -> Set.of("one")), EVERY))
                .anyMatch(rule -> rule.contains("fork") && rule.contains("plate"))
                .noneMatch(rule -> rule.matches(".*(within|around|intersects|partly-over|not ).*"));
    }

    @Test
    void metaRulesNarrowTheSearchItself() {
        RuleSet all = search(DINNERS, EVERY, 2);
        RuleSet ties = narrowed(List.of("tie"), List.of());
        assertThat(ties.rules()).map(Rule::text).containsExactly("tie within person");
        assertThat(ties.tested()).isLessThan(all.tested());
        assertThat(narrowed(List.of("fork", "plate", "glass"), List.of()).rules())
                .singleElement()
                .matches(rule -> rule.labels().size() == 3);
        assertThat(narrowed(List.of(), List.of("fork", "person")).rules())
                .singleElement()
                .matches(rule -> rule.labels().containsAll(List.of("glass", "plate")));
        assertThat(narrowed(List.of("above"), List.of()).rules())
                .isNotEmpty()
                .allMatch(rule -> rule.text().matches(".*(above|below) .*"));
        assertThat(narrowed(List.of("tie"), List.of("within")).rules())
                .map(Rule::text)
                .containsExactly("tie intersects person");
        assertThatThrownBy(() -> narrowed(List.of("hat"), List.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("hat");
    }

    @Test
    void thresholdsAreInclusiveAndApplyToThePrintedMeasures() {
        Rule best = World.mine(DINNERS, EVERY).get(0);
        long count = best.measures().count();
        assertThat(World.texts(DINNERS, EVERY.withMinSupport(Support.count(count))))
                .contains(best.text());
        assertThat(World.mine(DINNERS, EVERY.withMinSupport(Support.count(count + 1))))
                .allMatch(rule -> rule.measures().count() > count);
        assertThat(World.mine(DINNERS, EVERY.withMinSupport(Support.parse("80%"))))
                .isNotEmpty()
                .allMatch(rule -> rule.measures().support() >= 0.8);
        assertThat(World.mine(DINNERS, EVERY.withMinConfidence(0.85)))
                .isNotEmpty()
                .allMatch(rule -> rule.measures().confidence() >= 0.85);
        assertThat(World.mine(DINNERS, EVERY.withTop(1))).containsExactly(best);
    }

    @Test
    void aThirdPartysModelIsMinedInItsOwnWords() {
        RuleService service = new RuleService(Pipeline.of(new Distance()));
        try (Job job = new Job()) {
            List<Rule> rules = service.search(DINNERS, EVERY.withModel(Choice.of("distance")), job)
                    .rules();
            assertThat(rules)
                    .map(Rule::text)
                    .contains("tie close-to person")
                    .noneMatch(text -> text.contains("remote"));
        }
    }

    @Test
    void aCollectionWithoutObjectsHasNoRule() {
        SceneBuilder builder = new SceneBuilder();
        builder.scene("empty");
        assertThat(World.mine(builder.build(), RuleQuery.DEFAULT)).isEmpty();
    }

    private static RuleSet narrowed(List<String> required, List<String> excluded) {
        return search(DINNERS, EVERY.withMetaRules(new MetaRules(required, excluded)), 2);
    }

    private static RuleSet search(SceneCollection scenes, RuleQuery query, int threads) {
        try (Job job = new Job(threads, Progress.UNHEARD)) {
            return new RuleService(World.JUXTA).search(scenes, query, job);
        }
    }

    /** Three rings, of which the inner two have a parent. */
    private static final class Distance implements RelationModel {
        @Override
        public String name() {
            return "distance";
        }

        @Override
        public String description() {
            return "How far apart the centres are";
        }

        @Override
        public Vocabulary vocabulary(Arguments arguments) {
            return Vocabulary.builder()
                    .symmetric("at")
                    .symmetric("by")
                    .symmetric("remote")
                    .parent("close-to", "at", "by")
                    .build();
        }

        @Override
        public Relator relator(Arguments arguments) {
            return (a, b, frame) ->
                    Math.min(2, (int) (Math.hypot(a.centreX() - b.centreX(), a.centreY() - b.centreY()) / 65));
        }
    }
}
