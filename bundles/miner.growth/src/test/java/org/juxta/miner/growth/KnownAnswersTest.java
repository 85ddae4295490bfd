package org.juxta.miner.growth;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Transactions;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.Found;

/** Answers that other programs found on public data. */
@Tag("data")
class KnownAnswersTest {
    @Test
    void theExampleOfTheNineDltPaper() {
        RelatedScenes related = BuiltIns.relate(BuiltIns.read("paper-9dlt.csv"), "9dlt");
        Map<Found, Long> found =
                CollectingSink.mine(new GrowthMiner(), new ArrangementTask(related, 3, ArrangementTask.ANY_SIZE), 2);
        assertThat(found.keySet().stream().collect(groupingBy(Found::size, counting())))
                .isEqualTo(Map.of(1, 6L, 2, 16L, 3, 11L, 4, 2L));
        List<String> strings =
                found.keySet().stream().map(pattern -> text(pattern, related)).toList();
        assertThat(strings)
                .contains("AB5 AC6 AD6 AE6 BC4 BC7 BD4 BD6 BE5 BF8 CD5 CE6 CF8 DE7 DF8 EF2".split(" "))
                .contains("BCE456", "BDF688", "CDF588", "ABCD566765", "BCDF768588");
    }

    @ParameterizedTest
    @CsvSource({
        "9dlt, 5, 3, 10458",
        "17dlt, 5, 3, 15707",
        "compass, 5, 3, 15437",
        "egenhofer, 5, 3, 7180",
        "egenhofer+compass, 5, 3, 16383",
        "9dlt, 5, 4, 34324"
    })
    void arrangementsInCoco(String model, int minCount, int maxSize, long expected) {
        RelatedScenes related = BuiltIns.relate(BuiltIns.read("coco/val2017-boxes.csv"), model);
        ArrangementTask task = new ArrangementTask(related, minCount, maxSize);
        CollectingSink sink = new CollectingSink(task, true, false);
        new GrowthMiner().mine(task, Arguments.NONE, sink, new Job());
        assertThat(sink.total()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "chess, 1119, 15108722, 2666059",
        "mushroom, 163, 22558049, 31654",
        "retail, 3, 20647331, 1172354",
        "T10I4D100K, 2, 19561714, 2270195"
    })
    void itemsetsOfTheFimiRepository(String name, int minCount, long all, long closed) {
        BagTask task = new BagTask(transactions(BuiltIns.read("fimi/" + name + ".dat")), minCount, BagTask.ANY_SIZE);
        assertThat(BagsTest.mine(task, true, false, 2).total()).isEqualTo(all);
        assertThat(BagsTest.mine(task, true, true, 2).total()).isEqualTo(closed);
    }

    private static Transactions transactions(SceneCollection scenes) {
        Transactions.Builder builder = new Transactions.Builder();
        for (Scene scene : scenes.scenes()) {
            builder.add(IntStream.range(0, scene.size()).map(scene::label).toArray(), scene.size());
        }
        return builder.build();
    }

    /** The labels, then the codes, which are the paper's, row by row. */
    private static String text(Found pattern, RelatedScenes related) {
        List<String> parts = new ArrayList<>();
        pattern.labels().forEach(label -> parts.add(related.scenes().labels().get(label)));
        for (int a = 0; a < pattern.size(); a++) {
            for (int b = a + 1; b < pattern.size(); b++) {
                parts.add(pattern.relations().get(b * (b - 1) / 2 + a).toString());
            }
        }
        return String.join("", parts);
    }
}
