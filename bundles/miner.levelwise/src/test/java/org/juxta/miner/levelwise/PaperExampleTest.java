package org.juxta.miner.levelwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.Found;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;

/** The six images of the 9DLT paper's Figure 10 at a support of 3, with the patterns that its tables omit. */
@Tag("data")
class PaperExampleTest {
    @Test
    void bothMinersFindTheCorrectedTables() throws IOException {
        MiningTask task = new ArrangementTask(Models.relate(figure(), Models.NINE), 3, MiningTask.ANY_SIZE);
        for (Miner miner : List.of(new NineDltMiner(), new AprioriMiner())) {
            assertThat(CollectingSink.mine(miner, task, 2).keySet())
                    .map(PaperExampleTest::spell)
                    .containsExactlyInAnyOrder("""
                            A B C D E F
                            AB5 AC6 AD6 AE6 BC4 BC7 BD4 BD6 BE5 BF8 CD5 CE6 CF8 DE7 DF8 EF2
                            ABC567 ABD566 ACD665 ADE667 BCD765 BCF788 BDE457 CDE567 BCE456 BDF688 CDF588
                            ABCD566765 BCDF768588""".split("\\s"));
        }
    }

    private static SceneCollection figure() throws IOException {
        List<String> lines = Files.readAllLines(Path.of(System.getProperty("juxta.data"), "paper-9dlt.csv"));
        SceneBuilder builder = new SceneBuilder();
        for (int line = 1; line < lines.size(); line++) {
            String[] fields = lines.get(line).split(",", -1);
            Box point = Box.point(Double.parseDouble(fields[2]), Double.parseDouble(fields[3]));
            builder.add(builder.scene(fields[0]), builder.label(fields[1]), line, point);
        }
        return builder.build();
    }

    private static String spell(Found found) {
        Arrangement form = new Canonicalizer(Models.NINE.vocabulary())
                .fromColumns(array(found.labels()), array(found.relations()), found.size())
                .arrangement();
        return Stream.concat(
                        IntStream.of(form.labels()).mapToObj(label -> Character.toString('A' + label)),
                        IntStream.of(form.relations()).mapToObj(Integer::toString))
                .collect(Collectors.joining());
    }

    private static int[] array(List<Integer> numbers) {
        return numbers.stream().mapToInt(number -> number).toArray();
    }
}
