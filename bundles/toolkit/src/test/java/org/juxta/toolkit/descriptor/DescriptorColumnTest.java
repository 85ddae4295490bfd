package org.juxta.toolkit.descriptor;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;

class DescriptorColumnTest {
    private static SceneCollection scenes(int count, IntFunction<Object> value) {
        SceneBuilder builder = new SceneBuilder();
        for (int image = 0; image < count; image++) {
            builder.descriptor(
                    builder.scene("image " + image), "key", value.apply(image).toString());
        }
        return builder.build();
    }

    private static List<String> values(SceneCollection scenes) {
        return DescriptorColumn.of(scenes, "key").items().stream()
                .map(DescriptorItem::value)
                .toList();
    }

    @Test
    void measurementsGoIntoQuartiles() {
        assertThat(values(scenes(100, image -> image + 1))).containsExactly("1..25", "26..50", "51..75", "76..100");
        assertThat(values(scenes(8, image -> image * 1.23456))).containsExactly("0..3.71", "4.93..8.65");
    }

    @Test
    void manyTiesLeaveTheOtherRangesTheirShare() {
        assertThat(values(scenes(100, image -> Math.max(0, image - 69))))
                .containsExactly("0..0", "1..10", "11..20", "21..30");
    }

    @Test
    void codesAndTextsStayAsTheyAre() {
        assertThat(values(scenes(100, image -> image % 7))).containsExactly("0", "1", "2", "3", "4", "5", "6");
        assertThat(values(scenes(30, image -> image == 0 ? "old" : image))).hasSize(30);
        assertThat(values(scenes(30, image -> image).withUnit("key"))).hasSize(30);
    }

    @Test
    void missingValuesAreNoItems() {
        List<String> given = List.of("NA", "", "nan", "none");
        DescriptorColumn column = DescriptorColumn.of(scenes(4, given::get), "key");
        assertThat(column.items()).containsExactly(new DescriptorItem("key", "none", false));
        assertThat(column.itemOf(0)).isEqualTo(DescriptorColumn.MISSING);
    }

    @Test
    void aUnitWithManyImagesWeighsNoMoreThanAnother() {
        SceneCollection scenes = scenes(120, image -> Math.min(image + 1, 20));
        String[] patients = scenes.scenes().stream()
                .map(scene -> "p" + scene.descriptor("key"))
                .toArray(String[]::new);
        assertThat(values(scenes.withDescriptor("patient", patients).withUnit("patient")))
                .containsExactly("1..5", "6..10", "11..15", "16..20");
    }

    @Test
    void aRoundedRangeHoldsExactlyTheValuesOfItsScenes() {
        Random random = new Random(1);
        for (int run = 0; run < 50; run++) {
            double[] numbers =
                    random.doubles(40, -3, 3).map(x -> Math.pow(x, 7)).toArray();
            DescriptorColumn column = DescriptorColumn.of(scenes(numbers.length, image -> numbers[image]), "key");
            assertThat(column.items()).hasSize(4);
            for (int item = 0; item < 4; item++) {
                String[] ends = column.items().get(item).value().split("\\.\\.", -1);
                for (int scene = 0; scene < numbers.length; scene++) {
                    BigDecimal number = BigDecimal.valueOf(numbers[scene]);
                    assertThat(new BigDecimal(ends[0]).compareTo(number) <= 0
                                    && number.compareTo(new BigDecimal(ends[1])) <= 0)
                            .isEqualTo(column.itemOf(scene) == item);
                }
            }
        }
    }
}
