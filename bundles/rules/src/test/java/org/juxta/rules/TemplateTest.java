package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.notation.Glossary;
import org.juxta.toolkit.notation.Parser;

class TemplateTest {
    private static final SceneCollection DRESSED = new World(1)
            .scenes(60, world -> {
                Box person = world.add("person", world.between(0, 1000), world.between(0, 1000), 200);
                world.add("tie", person.centreX() + world.near(20), person.centreY() + world.near(20), 20);
                world.clutter();
            })
            .scenes(60, World::clutter)
            .build();

    private static RuleSet mine(SceneCollection scenes, RuleQuery query) {
        try (Job job = new Job()) {
            return new RuleService(World.JUXTA).search(scenes, query, job);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            * within person          | tie within person                    | true
            * intersects *           | tie within+above person              | true
            * within *               | tie intersects person                | false
            person * *               | tie within person                    | false
            tie * tie2:*             | tie within person                    | true
            a:* * b:*, a * c:car     | dog above car, dog below cat         | true
            a:* * b:*, b * *         | dog above car, dog below cat         | false
            * * *                    | dog above car, dog below cat         | false
            * * *                    | tie => person                        | false
            *, not * intersects *    | a:car, not a intersects b:car        | true
            *, * intersects *        | a:car, not a intersects b:car        | false
            tie within * => kind=*   | person around tie => kind=x          | true
            tie within * => kind=*   | kind=x => person around tie          | false
            *>=* => *=*              | cell>=9 => age=1..5                  | true
            """)
    void aRuleFitsClauseForClause(String template, String rule, boolean fits) {
        Vocabulary vocabulary =
                World.JUXTA.model(Choice.DEFAULT, DRESSED, new Job()).vocabulary();
        assertThat(TemplateFit.fits(Parser.template(template, Glossary.OPEN), Parser.parse(rule), vocabulary))
                .isEqualTo(fits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            * within *  | tie within person
            person * *  | person around tie
            * => tie    | person => tie
            """)
    void aTemplatePicksTheWordingAndPaysForFewerTests(String template, String rule) {
        RuleSet found = mine(DRESSED, RuleQuery.DEFAULT.withTemplate(template));
        assertThat(found.rules()).map(Object::toString).containsExactly(rule);
        assertThat(found.tested())
                .isPositive()
                .isLessThan(mine(DRESSED, RuleQuery.DEFAULT.withMaxSize(2)).tested());
    }

    /** A true rule that the template hides must not lower the bar for those that it shows. */
    @Test
    void aTemplateFindsNothingWhereThereIsNothing() {
        int runs = Integer.getInteger("juxta.runs", 10);
        for (String template : List.of("noise0 * *", "* above noise1", "*, not * intersects *", "* => noise2")) {
            long alarms = IntStream.range(0, runs)
                    .mapToObj(seed -> new World(seed)
                            .scenes(60, world -> {
                                Box person = world.anywhere("person");
                                world.add("tie", person.centreX(), person.centreY(), 10);
                                world.clutter();
                            })
                            .build())
                    .filter(scenes -> !mine(scenes, RuleQuery.DEFAULT.withTemplate(template))
                            .rules()
                            .isEmpty())
                    .count();
            assertThat(alarms).as(template).isLessThanOrEqualTo(1 + runs / 20);
        }
    }

    @Test
    void aMistakeIsRefused() {
        assertThatThrownBy(() -> mine(DRESSED, RuleQuery.DEFAULT.withTemplate("* within persn")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did you mean person?");
        assertThatThrownBy(() -> mine(DRESSED, RuleQuery.DEFAULT.withTemplate("tie")))
                .hasMessageContaining("no rule has the form");
    }
}
