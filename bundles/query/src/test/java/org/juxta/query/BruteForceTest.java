package org.juxta.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.MatchSet;
import org.juxta.api.query.Query;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.RandomScenes;

class BruteForceTest {
    private static final int RUNS = 20 * Integer.getInteger("juxta.runs", 5);
    private static final int QUERIES = 12;

    @Test
    void findGivesWhatTryingEveryCastGives() {
        long matches = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            Random random = new Random(seed);
            SceneCollection scenes = RandomScenes.of(random, 6, 8, random.nextInt(1, 4));
            Choice model = Worlds.anyOf(Worlds.MODELS, random);
            Optional<Radius> radius =
                    Optional.of(new Radius(random.nextInt(6))).filter(unused -> random.nextInt(3) == 0);
            RelatedScenes related =
                    Worlds.JUXTA.model(model, scenes, Worlds.job()).relate(scenes);
            Searcher searcher = Worlds.searcher(scenes, model, radius);
            for (int left = scenes.objectCount() == 0 ? 0 : QUERIES; left > 0; left--) {
                matches += compare(searcher, scenes, new RandomQuery(related, radius, random), seed);
            }
        }
        assertThat(matches).isGreaterThan((long) RUNS * QUERIES);
    }

    private static long compare(Searcher searcher, SceneCollection scenes, RandomQuery asked, int seed) {
        Query query = searcher.parse(asked.text());
        MatchSet found = searcher.find(query, Searcher.ALL);
        Map<Integer, List<List<Integer>>> byScene = new HashMap<>();
        found.images().forEach(image -> byScene.put(image.scene(), image.matches()));
        for (Scene scene : scenes.scenes()) {
            List<List<Integer>> all = asked.matches(scene);
            List<List<Integer>> listed = byScene.getOrDefault(scene.index(), List.of());
            String where = "seed " + seed + ": " + query + " in " + scene;
            assertThat(listed).as(where).doesNotHaveDuplicates().allMatch(all::contains);
            // Casts that only swap objects which the query cannot tell apart are listed once.
            assertThat(asSets(listed)).as(where).isEqualTo(asSets(all));
        }
        assertThat(searcher.count(query, Searcher.Counted.MATCHES)).isEqualTo(found.matchCount());
        assertThat(searcher.images(List.of(query)).get(0).stream())
                .containsExactlyInAnyOrderElementsOf(byScene.keySet());
        if (query.size() > 0 && query.size() == query.objects().size() && !query.hasArrow()) {
            long anchors = scenes.scenes().stream()
                    .mapToLong(scene -> asked.matches(scene).stream()
                            .map(cast -> cast.get(0))
                            .distinct()
                            .count())
                    .sum();
            assertThat(searcher.count(query, Searcher.Counted.OBJECTS))
                    .as("seed %d: %s", seed, query)
                    .isEqualTo(anchors);
        }
        return found.matchCount();
    }

    private static Set<Set<Integer>> asSets(List<List<Integer>> casts) {
        return casts.stream().map(Set::copyOf).collect(Collectors.toSet());
    }
}
