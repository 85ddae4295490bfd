package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;

@Tag("data")
class RealDataTest {
    @Test
    void cocosFirstScreenTellsWhatPeopleKnow() {
        SceneCollection scenes;
        try (Job job = new Job()) {
            Path file = Path.of(System.getProperty("juxta.data"), "coco", "val2017-boxes.csv");
            scenes = Pipeline.of(new TableReader()).read(file, Choice.DEFAULT, job);
        }
        List<Rule> rules = World.mine(scenes, RuleQuery.DEFAULT);
        assertThat(rules)
                .hasSize(20)
                .map(Rule::text)
                .contains("tie within person", "broccoli within bowl")
                .noneMatch(text -> text.contains("apart"));
        assertThat(rules)
                .map(rule -> Set.copyOf(rule.labels()))
                .contains(Set.of("skis", "person"), Set.of("skateboard", "person"))
                .doesNotHaveDuplicates();
    }
}
