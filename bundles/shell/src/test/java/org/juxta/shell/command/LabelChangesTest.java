package org.juxta.shell.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.junit.Fuzzer;

class LabelChangesTest {
    @TempDir
    Path folder;

    private final Job job = new Job();
    private final LabelChanges changes = new LabelChanges(scenes().labels(), job);

    private static SceneCollection scenes() {
        SceneBuilder builder = new SceneBuilder();
        int id = 10;
        for (String label : List.of("car", "van", "a, b", "sex=m")) {
            int scene = builder.scene(label.length() == 3 ? "road" : "other");
            builder.descriptor(scene, "camera", "c");
            builder.attribute(builder.add(scene, builder.label(label), id++, Box.point(id, 1)), "was", label);
        }
        return builder.build().withOrigins(Set::of).withUnit("camera");
    }

    @Test
    void mergesAndDropsAndKeepsAllElse() {
        changes.rename("car, van = vehicle");
        changes.drop("a, b");
        changes.drop("sex=m");
        SceneCollection scenes = changes.relabelling().apply(scenes(), job);
        assertThat(scenes.labels()).containsExactly("vehicle");
        assertThat(scenes.scenes()).extracting(Scene::size).containsExactly(2, 0);
        Scene road = scenes.scene(0);
        assertThat(List.of(road.objectId(1), road.attributes(1), road.bounds(1), road.unit()))
                .containsExactly("11", Map.of("was", "van"), Box.point(12, 1), "c");
        assertThat(scenes.areKin(0, 0)).isTrue();
        assertThat(job.notes()).containsExactly("objects dropped by their label: 2", "objects renamed: 2");
    }

    @Test
    void swapsAndTakesLabelsThatHoldItsSigns() {
        List.of("car=van,van=car", "a, b=ab", "sex=m=male").forEach(changes::rename);
        SceneCollection scenes = changes.relabelling().apply(scenes(), job);
        assertThat(scenes.labels()).containsExactly("ab", "car", "male", "van");
        assertThat(scenes.scene(0).labelName(0)).isEqualTo("van");
    }

    @Test
    void readsAFileAndCountsTheLabelsThatAreNotThere() throws IOException {
        changes.read(Files.writeString(folder.resolve("l.txt"), "\uFEFFcar, bus = vehicle\r\n\r\nvan =\r\n"));
        assertThat(changes.relabelling().apply(scenes(), job).labels()).containsExactly("a, b", "sex=m", "vehicle");
        assertThat(job.notes()).anyMatch(note -> note.endsWith("that no object has: 1"));
    }

    @Test
    void refusesWhatWouldSilentlyDoNothingOrTooMuch() throws IOException {
        assertThatThrownBy(() -> changes.rename("cat=pet")).hasMessageContainingAll("'cat'", "car");
        assertThatThrownBy(() -> changes.rename("car=")).hasMessageContaining("OLD=NEW");
        Path strange = Files.writeString(folder.resolve("a.txt"), "cat=pet");
        assertThatThrownBy(() -> changes.read(strange)).hasMessageContaining("names no label");
        Path twice = Files.writeString(folder.resolve("b.txt"), "car=a\ncar=b");
        assertThatThrownBy(() -> changes.read(twice)).hasMessageContainingAll("line 2", "two ways");
    }

    @Test
    void answersDamagedFiles() throws IOException {
        Fuzzer.files(List.of(Files.writeString(folder.resolve("l.txt"), "car, van = v\nsex=m=1\na, b =\n")), file -> {
            LabelChanges fresh = new LabelChanges(scenes().labels(), job);
            fresh.read(file);
            fresh.relabelling().apply(scenes(), job);
        });
    }
}
