package org.juxta.rules.descriptor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;

@Tag("data")
class DescriptorDataTest {
    @Test
    void betaCellsMarkHealthyImagesButTwelveDonorsAreTooFewToSaySo() {
        SceneCollection scenes;
        try (Job job = new Job()) {
            Path file = Path.of(System.getProperty("juxta.data"), "diabetes", "cells.csv");
            scenes = Pipeline.of(new TableReader()).read(file, Choice.DEFAULT, job);
        }
        RuleQuery stage = RuleQuery.DEFAULT.withTarget("stage");
        assertThat(Clinic.texts(scenes, stage)).anyMatch(text -> text.matches("beta>=\\d+ => stage=Non-diabetic"));
        assertThat(Clinic.texts(scenes.withUnit("case"), stage)).isEmpty();
        assertThat(Clinic.notes(scenes.withUnit("case"), stage))
                .contains("too few units for any finding about stage (12 units, 3 values)");
    }
}
