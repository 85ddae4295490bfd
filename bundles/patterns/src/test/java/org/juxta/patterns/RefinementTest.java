package org.juxta.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.TileGrid;
import org.juxta.testkit.RandomScenes;

class RefinementTest {
    private static SceneCollection locales(Random random) {
        TileGrid grid = new TileGrid(40, 30, random.nextInt(1, 5));
        SceneBuilder builder = new SceneBuilder();
        int labels = random.nextInt(1, 7);
        for (int scene = 0; scene < 16; scene++) {
            builder.size(builder.scene("image " + scene), grid.width(), grid.height());
            builder.descriptor(scene, RandomScenes.UNIT, "unit " + random.nextInt(10));
            for (int object = random.nextInt(7); object > 0; object--) {
                int label = builder.label("l" + random.nextInt(1 + random.nextInt(labels)));
                builder.add(scene, label, object, RandomScenes.envelope(random, grid));
            }
        }
        return builder.build();
    }

    private static String any(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Property(tries = 150, seed = "1")
    void givesWhatDirectMiningGives(@ForAll long seed) {
        Random random = new Random(seed);
        SceneCollection scenes = random.nextInt(4) > 0 ? locales(random) : RandomScenes.of(random, 16, 6, 4);
        Counting counting =
                List.of(Counting.IMAGES, Counting.UNITS, Counting.OCCURRENCES).get(random.nextInt(3));
        String model = any(random, "egenhofer", "egenhofer", "egenhofer+9dlt", "9dlt+egenhofer");
        String relation = model.equals("egenhofer") ? "overlaps" : "intersects";
        PatternQuery query = PatternQuery.DEFAULT
                .withModel(Choice.of(model).with("level", any(random, "1", "1", "2", "3", "1,3")))
                .withMiner(Choice.of(counting == Counting.OCCURRENCES ? "growth" : any(random, "growth", "apriori")))
                .withCounting(counting)
                .withBags(counting == Counting.OCCURRENCES || random.nextInt(4) == 0)
                .withSelection(List.of(Selection.values()).get(random.nextInt(3)))
                .withMetaRules(new MetaRules(random.nextInt(5) == 0 ? List.of(relation) : List.of(), List.of()))
                .withMinSupport(Searches.supports(any(random, "2", "3", "4", "30%")));
        query = random.nextInt(6) == 0 ? query.withTop(10) : query;
        scenes = scenes.withUnit(RandomScenes.UNIT);
        assertThat(Searches.list(scenes, query.withRefinement(true))).isEqualTo(Searches.list(scenes, query));
    }

    @Test
    void sparesPairsThatAreSettledOrRare() {
        PatternQuery query = PatternQuery.DEFAULT
                .withModel(Choice.of("egenhofer"))
                .withMinSupport(Searches.supports("12"))
                .withRefinement(true);
        try (Job job = Searches.job(2)) {
            Searches.SEARCH.list(locales(new Random(3)), query, job);
            assertThat(job.notes())
                    .anyMatch(note -> note.matches(".*settled [1-9]\\d* and showed [1-9]\\d* to be rare.*"));
        }
    }
}
