package org.juxta.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.store.Stores;
import org.juxta.api.store.Stores.Addition;
import org.juxta.testkit.RandomScenes;

class AnnotationsTest {
    private Bench bench;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void randomScenesComeBackAsTheyWere() throws IOException {
        bench.annotate("a", RandomScenes.of(new Random(1), 1200, 6, 4).withUnit(RandomScenes.UNIT));
        bench.add("a");

        assertThat(bench.stored()).isEqualTo(bench.direct("a"));
        assertThat(bench.add("a")).isEqualTo(new Addition(0, 0, 1200, 1200));
    }

    @Test
    void keepsTheSpellingOfIdsAndObjectsWithoutAShape() throws IOException {
        SceneBuilder builder = new SceneBuilder();
        for (String id : List.of("007", "0", "-3", "", "12", "1e3", "99999999999999999999", "٣")) {
            builder.textId(builder.add(builder.scene("'; 007"), builder.label("猫"), 0), id);
        }
        builder.scene("007");
        builder.scene("7");
        bench.annotate("a", builder.build());
        bench.add("a");

        assertThat(bench.stored()).isEqualTo(bench.direct("a"));
    }

    @Test
    void onlyItsOwnInputReplacesAnImageUnasked() throws IOException {
        bench.annotate("a", labelled("cat", "1.jpg"));
        bench.add("a");
        bench.annotate("a", labelled("dog", "0.jpg", "1.jpg"));
        assertThat(bench.add("a")).isEqualTo(new Addition(1, 1, 0, 2));

        bench.annotate("b", labelled("fox", "2.jpg", "1.jpg"));
        assertThatThrownBy(() -> bench.add("b")).hasMessageContainingAll("'1.jpg'", "--replace");
        assertThat(bench.stored()).isEqualTo(bench.direct("a"));
        assertThat(bench.add("b", new Stores.Request(Optional.empty(), Optional.empty(), Arguments.NONE, true)))
                .isEqualTo(new Addition(1, 1, 0, 3));

        bench.picture("in/1.png", 1);
        assertThatThrownBy(() -> bench.add("in")).hasMessageContaining("holds annotations");
    }

    private static SceneCollection labelled(String label, String... images) {
        SceneBuilder builder = new SceneBuilder();
        for (String image : images) {
            builder.add(builder.scene(image), builder.label(label), 1, Box.point(1, 2));
        }
        return builder.build();
    }
}
