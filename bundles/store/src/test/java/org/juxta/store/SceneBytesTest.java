package org.juxta.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.juxta.api.InputException;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;
import org.juxta.testkit.junit.Fuzzer;
import org.juxta.toolkit.scenes.SceneBytes;

class SceneBytesTest {
    private static byte[] sample() {
        SceneBuilder builder = new SceneBuilder();
        int scene = builder.scene("a");
        builder.size(scene, 8, 8);
        builder.attribute(builder.add(scene, builder.label("box"), 1, new Box(1, 2, 3, 4)), "key", "value");
        builder.add(scene, builder.label("region"), 2, new Region(new double[][][] {{{0, 0, 4, 0, 0, 4, 0, 0}}}));
        builder.add(
                scene,
                builder.label("tiles"),
                3,
                new TileEnvelope(new TileGrid(8, 8, 2), BitSet.valueOf(new byte[] {0x33}), 2, 2));
        builder.textId(builder.add(scene, builder.label("item"), 4), "x");
        return SceneBytes.of(builder.build().scene(0), Map.of("class", "c"));
    }

    /** The checksum is made to fit, as it would in a store that a faulty program wrote. */
    @Test
    void mutatedBytesGiveASceneOrAreRefused() {
        byte[] sample = sample();
        Fuzzer.bytes(List.of(Arrays.copyOf(sample, sample.length - Integer.BYTES)), body -> {
            CRC32 sum = new CRC32();
            sum.update(body);
            byte[] bytes = ByteBuffer.allocate(body.length + Integer.BYTES)
                    .put(body)
                    .putInt((int) sum.getValue())
                    .array();
            SceneBuilder builder = new SceneBuilder();
            if (!SceneBytes.read(bytes, builder, builder.scene("a"))) {
                throw new InputException("corrupt");
            }
            assertThat(builder.build().sceneCount()).isOne();
        });
    }
}
