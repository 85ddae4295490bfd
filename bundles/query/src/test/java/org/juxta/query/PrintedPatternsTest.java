package org.juxta.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.patterns.PatternService;
import org.juxta.testkit.RandomScenes;

/** Whatever {@code patterns} prints gives its count when it is pasted into {@code find}. */
class PrintedPatternsTest {
    private static final int RUNS = 20 * Integer.getInteger("juxta.runs", 5);
    private static final int MOST_PASTED = 60;

    private static final List<String> AWKWARD = List.of(
            "a",
            "b",
            "not",
            "above",
            "dining table",
            "5\" \\ x",
            "it's",
            "x=1",
            "a:b",
            "*",
            "{",
            "=>",
            "#1",
            "1..2",
            "-1",
            "17",
            "CD8+",
            "猫",
            "two\nlines",
            "\u201Cso\u201D",
            " ",
            "e\u0301",
            "\uD83D\uDE00",
            "");

    @Test
    void everyPatternGivesItsCount() {
        long pasted = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            Random random = new Random(seed);
            SceneCollection scenes = scenes(random);
            Choice model = Worlds.anyOf(Worlds.MODELS, random);
            PatternQuery query = query(model, random);
            boolean byLevels = model.arguments().values().containsKey(PatternQuery.LEVEL);
            List<Pattern> patterns = new ArrayList<>(new PatternService(Worlds.JUXTA)
                    .list(
                            scenes,
                            query.withModel(byLevels ? model.with(PatternQuery.LEVEL, "1,2,3") : model),
                            Worlds.job())
                    .patterns());
            Collections.shuffle(patterns, random);
            Searcher searcher = Worlds.searcher(scenes, model, query.radius());
            Searcher.Counted counted = Searcher.Counted.valueOf(query.counting().name());
            for (Pattern pattern : patterns.subList(0, Math.min(MOST_PASTED, patterns.size()))) {
                assertThat(searcher.count(searcher.parse(pattern.text()), counted))
                        .as("seed %d, %s of %s", seed, counted, pattern)
                        .isEqualTo(pattern.count());
                pasted++;
            }
        }
        assertThat(pasted).isGreaterThan(10L * RUNS);
    }

    private static SceneCollection scenes(Random random) {
        List<String> labels = new ArrayList<>(AWKWARD);
        Collections.shuffle(labels, random);
        SceneCollection scenes = Worlds.reversed(
                RandomScenes.of(random, 12, 6, 3), (scene, object) -> labels.get(scene.label(object)), Scene::shape);
        return scenes.withDescriptor(
                        "the age",
                        scenes.scenes().stream()
                                .map(scene -> random.nextInt(9) == 0
                                        ? "NA"
                                        : random.nextInt(-50, 50) + "." + random.nextInt(9999))
                                .toArray(String[]::new))
                .withDescriptor(
                        "not",
                        scenes.scenes().stream()
                                .map(scene -> labels.get(random.nextInt(3)))
                                .toArray(String[]::new))
                .withUnit(RandomScenes.UNIT);
    }

    private static PatternQuery query(Choice model, Random random) {
        Counting counting = Worlds.anyOf(List.of(Counting.values()), random);
        boolean related = !model.name().equals(Optional.of("none"));
        boolean ofObjects = counting == Counting.PARTICIPATION;
        boolean bags = !ofObjects && (random.nextInt(3) == 0 || (related && counting == Counting.OCCURRENCES));
        PatternQuery query = PatternQuery.DEFAULT
                .withCounting(counting)
                .withBags(bags)
                .withMaxSize(bags ? random.nextInt(2, 4) : random.nextInt(2, 5))
                .withMinSupport(List.of(Support.parse(ofObjects ? "5%" : bags ? "2" : "1")))
                .withDescriptors(!ofObjects && random.nextBoolean() ? List.of("the age", "not") : List.of());
        boolean mayBeNear = related || !(bags || counting == Counting.OCCURRENCES);
        return mayBeNear && random.nextInt(3) == 0 ? query.withRadius(new Radius(random.nextInt(7))) : query;
    }
}
