package org.juxta.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.juxta.api.audit.Convention;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.Cases;
import org.juxta.api.query.Match;
import org.juxta.api.query.Query;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.SceneCollection;

/** Whatever {@code mine} prints gives its figures when it is pasted into {@code find} or a rule file. */
class PrintedRulesTest {
    private static final RuleQuery ALL = RuleQuery.DEFAULT.withTop(RuleQuery.ALL);

    @Test
    void everyFormOfRuleGivesItsFigures() {
        List<String> texts = paste(Worlds.planted(1, 200), ALL.withEveryWording());
        for (String form : List.of(
                "\"bow tie\" within person",
                ".*, not .*",
                "\\S+ \\S+ \\S+, [^=]*[^=]{9}",
                "a:cell => a beside b:cell",
                "person => hat",
                "a:cell \\S+ b:cell => kind=sick",
                ".*>=\\d+.*",
                ".*age=\\d+\\.\\.\\d+.*")) {
            assertThat(texts).as(form).anyMatch(text -> text.matches(form));
        }
    }

    @Test
    void soDoRulesUnderAnotherModel() {
        Choice model = Choice.of("egenhofer").with("level", 2);
        assertThat(paste(Worlds.planted(2, 50), ALL.withModel(model).withMaxSize(2)))
                .isNotEmpty();
    }

    @Test
    void soDoRulesAboutNeighbours() {
        RuleQuery near = ALL.withRadius(new Radius(15)).withEveryWording();
        assertThat(paste(Worlds.tissue(8, 60), near))
                .contains("B, Th", "B, not fat")
                .contains("hub, x, y");
        assertThat(paste(
                        Worlds.tissue(8, 60),
                        near.withModel(Choice.of("compass")).withMaxSize(2)))
                .contains("Th right-of B");
    }

    @Test
    void soDoesARuleAboutThreeThatNeverMeet() {
        Random random = new Random(1);
        String[] images = new String[8];
        for (int image = 0; image < images.length; image++) {
            StringBuilder cells = new StringBuilder("t" + image);
            for (int spot = 0; spot < 200; spot++) {
                String place = ":" + 30 * spot + ",0,0";
                char missing = image == 0 ? 'y' : "wxy".charAt(random.nextInt(3));
                ("wxy".replace(missing, 'z') + "uv".charAt(random.nextInt(2)))
                        .chars()
                        .forEach(label -> cells.append(' ').append((char) label).append(place));
            }
            images[image] = cells.toString();
        }
        assertThat(paste(Worlds.drawn(images), ALL.withRadius(new Radius(15)).withEveryWording()))
                .anyMatch(text -> text.matches("., ., not ."));
    }

    @Test
    @Tag("data")
    void soDoTheRulesOfCoco() {
        Path file = Path.of(System.getProperty("juxta.data"), "coco", "val2017-boxes.csv");
        assertThat(paste(
                        Worlds.JUXTA.read(file, Choice.DEFAULT, Worlds.job()),
                        ALL.withMaxSize(2).withMinSupport(Support.count(30))))
                .hasSizeGreaterThan(50);
    }

    private static List<String> paste(SceneCollection scenes, RuleQuery asked) {
        RuleSet found = Worlds.RULES.search(scenes, asked, Worlds.job());
        Corpus corpus = new Corpus(
                scenes, Worlds.JUXTA.model(asked.model(), scenes, Worlds.job()), found.radius(), Worlds.job());
        Searcher searcher = new Search(corpus);
        List<Cases> cases = searcher.cases(found.rules(), 2);
        for (int at = 0; at < cases.size(); at++) {
            Rule rule = found.rules().get(at);
            Measures measures = rule.measures();
            Query query = searcher.parse(rule.text());
            Searcher.Counted counted =
                    rule.kind() == Rule.Kind.OBJECT ? Searcher.Counted.OBJECTS : Searcher.Counted.IMAGES;
            assertThat(searcher.count(query, counted)).as(rule.text()).isEqualTo(measures.count());
            assertThat(Inspection.of(corpus, query).convention())
                    .isEqualTo(new Convention(
                            rule.text(),
                            Optional.of(query),
                            measures.covered(),
                            measures.covered() - measures.count()));
            assertThat(cases.get(at)).isEqualTo(searcher.cases(query, 2));
            assertThat(cases.get(at).examples())
                    .isNotEmpty()
                    .map(Match::objects)
                    .allMatch(objects -> objects.size() == query.size());
            assertThat(cases.get(at).exceptions().isEmpty()).isEqualTo(measures.count() == measures.covered());
        }
        return found.rules().stream().map(Rule::text).toList();
    }
}
