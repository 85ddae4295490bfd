package org.juxta.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.juxta.api.Job;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pattern.PatternSet;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;

/** Random queries, with all options mixed, against the definitions. */
class SearchPropertiesTest {
    private static final int RUNS = 300;
    private static final List<String> LABELS = List.of("a", "car", "dog");

    @ParameterizedTest
    @EnumSource
    void everyMinerGivesWhatTheDefinitionsDo(Selection selection) {
        int answered = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            Random random = new Random(1000L * selection.name().length() + 7919L * seed);
            SceneCollection scenes = scenes(random);
            PatternQuery query = query(random, scenes, selection);
            List<Oracle.Row> expected = new Oracle(related(scenes, query), query).rows();
            answered += expected.isEmpty() ? 0 : 1;
            boolean forGrowthAlone = query.counting() == Counting.PARTICIPATION
                    || (query.radius().isPresent() && !query.bags());
            String other = query.counting() == Counting.OCCURRENCES ? "maxoccur" : "apriori";
            for (String miner : forGrowthAlone ? List.of("growth") : List.of("growth", other)) {
                PatternQuery asked = query.withMiner(Choice.of(miner));
                assertThat(Searches.list(scenes, asked).stream()
                                .map(found -> new Oracle.Row(found.text(), found.count(), found.support()))
                                .toList())
                        .as("seed %d, %s", seed, miner)
                        .isEqualTo(expected);
                try (Job job = Searches.job(2)) {
                    assertThat(Searches.SEARCH.count(scenes, asked, job).patterns())
                            .as("seed %d, counted by %s", seed, miner)
                            .isEqualTo(expected.size());
                }
            }
        }
        assertThat(answered).isGreaterThan(RUNS / 2);
    }

    @ParameterizedTest
    @EnumSource
    void aClusterGivesWhatOneMachineDoes(Selection selection) {
        int answered = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            Random random = new Random(selection.name().length() + 104_729L * seed);
            SceneCollection scenes = scenes(random);
            PatternQuery query = query(random, scenes, selection);
            if (query.counting() != Counting.PARTICIPATION) {
                try (Job job = Searches.job(1)) {
                    SpreadScenes spread = new OneProcess(random.nextInt(1, 5), job).deal(scenes);
                    PatternSet expected = Searches.SEARCH.list(scenes, query, job);
                    PatternSet found =
                            Searches.SEARCH.over(spread).list(spread.synopsis().empty(), query, job);
                    assertThat(found.patterns()).as("seed %d", seed).isEqualTo(expected.patterns());
                    answered += found.patterns().isEmpty() ? 0 : 1;
                }
            }
        }
        assertThat(answered).isGreaterThan(RUNS / 3);
    }

    @Test
    void aCountNeverRisesAsAPatternGrows() {
        int compared = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(7919L * seed);
            SceneCollection scenes = scenes(random);
            PatternQuery query = plainQuery(random).withMinSupport(Searches.supports("1"));
            Oracle oracle = new Oracle(related(scenes, query), query);
            Map<String, Long> counts =
                    Searches.list(scenes, query).stream().collect(Collectors.toMap(Pattern::text, Pattern::count));
            for (String text : counts.keySet()) {
                for (String part : oracle.parts(text)) {
                    assertThat(counts.get(part))
                            .as("%s within %s", part, text)
                            .isGreaterThanOrEqualTo(counts.get(text));
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(1000);
    }

    private static RelatedScenes related(SceneCollection scenes, PatternQuery query) {
        try (Job job = Searches.job(1)) {
            return Searches.JUXTA.model(query.model(), scenes, job).relate(scenes);
        }
    }

    private static SceneCollection scenes(Random random) {
        SceneBuilder builder = new SceneBuilder();
        for (int image = random.nextInt(3, 9); image > 0; image--) {
            int scene = builder.scene("image " + image);
            builder.descriptor(scene, "patient", "p" + random.nextInt(4));
            builder.descriptor(scene, "site", any(random, "left", "right"));
            if (scene == 0 || random.nextInt(4) > 0) {
                builder.descriptor(scene, "grade", any(random, "1", "1", "2"));
            }
            for (int object = random.nextInt(scene == 0 ? 1 : 0, 5); object > 0; object--) {
                int x = random.nextInt(2);
                int y = random.nextInt(2);
                int label = builder.label(LABELS.get(random.nextInt(LABELS.size())));
                builder.add(scene, label, object, new Box(x, y, x + 1, y + 1));
            }
        }
        return builder.build().withUnit("patient");
    }

    private static PatternQuery plainQuery(Random random) {
        String model = any(random, "9dlt", "9dlt", "egenhofer", "none");
        boolean bags = random.nextInt(3) == 0;
        Counting counting = bags || model.equals("none")
                ? any(random, Counting.IMAGES, Counting.UNITS, Counting.OCCURRENCES)
                : any(random, Counting.IMAGES, Counting.UNITS);
        return PatternQuery.DEFAULT
                .withModel(Choice.of(model))
                .withBags(bags)
                .withCounting(counting)
                .withMaxSize(random.nextInt(1, bags ? 4 : 6))
                .withDescriptors(List.of("grade", "site").subList(0, random.nextInt(3)));
    }

    /** Centres lie on the corners of one square, so many coincide, and many are exactly a radius of 1 apart. */
    private static PatternQuery crowded(Random random, PatternQuery plain) {
        PatternQuery query = random.nextInt(4) == 0
                ? plain.withBags(false).withDescriptors(List.of()).withCounting(Counting.PARTICIPATION)
                : plain;
        boolean hasPairs = query.bags()
                ? !query.model().name().orElseThrow().equals("none")
                : query.counting() != Counting.OCCURRENCES;
        return hasPairs && random.nextBoolean() ? query.withRadius(new Radius(any(random, 0.0, 1.0, 1.0, 1.5))) : query;
    }

    private static PatternQuery query(Random random, SceneCollection scenes, Selection selection) {
        PatternQuery query = crowded(random, plainQuery(random)).withSelection(selection);
        boolean sharesOnly = query.counting() == Counting.PARTICIPATION;
        boolean top = random.nextInt(3) == 0;
        if (top) {
            query = query.withTop(random.nextInt(1, 15));
        }
        if (!top || selection == Selection.MAXIMAL || random.nextBoolean()) {
            query = query.withMinSupport(Searches.supports(
                    sharesOnly
                            ? any(random, "1%", "0.2", "25%", "0.5", "1.0")
                            : any(random, "1", "2", "3", "2%", "5%", "0.25")));
        }
        if (random.nextInt(4) == 0) {
            query = query.withMaxSupport(Searches.supports(any(random, sharesOnly ? "0.75" : "3", "10%", "50%")));
        }
        List<String> names = new ArrayList<>(scenes.labels());
        names.addAll(
                switch (query.model().name().orElseThrow()) {
                    case "9dlt" -> List.of("above", "right-of", "same-place");
                    case "egenhofer" -> List.of("meets", "equals");
                    default -> List.of();
                });
        Collections.shuffle(names, random);
        int required = Math.min(names.size(), any(random, 0, 0, 0, 1, 1, 2));
        int excluded = Math.min(names.size() - required, any(random, 0, 0, 1));
        return query.withMetaRules(
                new MetaRules(names.subList(0, required), names.subList(required, required + excluded)));
    }

    @SafeVarargs
    private static <T> T any(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
