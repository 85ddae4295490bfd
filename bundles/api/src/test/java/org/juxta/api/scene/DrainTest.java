package org.juxta.api.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DrainTest {
    @Test
    void aDrainedCollectionIsNotChangedByWhatTheBuilderIsGivenLater() {
        SceneBuilder builder = new SceneBuilder();
        builder.expect(1000);
        builder.add(builder.scene("first"), builder.label("zebra"), 7, new Box(1, 2, 3, 4));
        builder.add(builder.scene("first"), builder.label("ant"), 9, new Box(5, 6, 7, 8));
        SceneCollection first = builder.drain();
        builder.add(builder.scene("second"), builder.label("zebra"), 1, new Box(0, 0, 90, 90));
        SceneCollection second = builder.drain();

        assertThat(first.labels()).containsExactly("ant", "zebra");
        assertThat(first.scenes()).extracting(Scene::id).containsExactly("first");
        assertThat(first.scene(0).labelName(0)).isEqualTo("zebra");
        assertThat(first.scene(0).objectId(1)).isEqualTo("9");
        assertThat(first.scene(0).bounds(0)).isEqualTo(new Box(1, 2, 3, 4));
        assertThat(first.extent().width()).isEqualTo(6);
        assertThat(second.labels()).containsExactly("zebra");
        assertThat(second.scenes()).extracting(Scene::id).containsExactly("second");
    }
}
