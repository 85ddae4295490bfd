package org.juxta.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.juxta.patterns.Searches.list;
import static org.juxta.patterns.Searches.supports;
import static org.juxta.patterns.Searches.transactions;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.RandomScenes;

class SearchExamplesTest {
    private static final PatternQuery ANY = PatternQuery.DEFAULT.withMinSupport(supports("1"));
    private static final SceneCollection BOXES = RandomScenes.of(new Random(5), 40, 6, 2);

    @ParameterizedTest
    @CsvSource({"growth, 2, 9, 14", "growth, 3, 15, 18", "maxoccur, 2, 9, 14", "maxoccur, 3, 15, 18"})
    void maxOccursTransaction(String miner, int size, int bags, long occurrences) {
        PatternQuery query = ANY.withCounting(Counting.OCCURRENCES).withMiner(Choice.of(miner));
        List<Pattern> found = list(transactions("p q q q r r s s s s"), query).stream()
                .filter(bag -> bag.labels().size() == size)
                .toList();
        assertThat(found).hasSize(bags).allMatch(bag -> bag.support() == (double) bag.count() / occurrences);
        assertThat(found.stream().mapToLong(Pattern::count).sum()).isEqualTo(occurrences);
    }

    @Test
    void theSummarySaysThatNearHasNoEffectAtTheFirstLevel() {
        SceneBuilder builder = new SceneBuilder();
        builder.add(builder.scene("one"), builder.label("x"), 1, new Box(0, 0, 1, 1));
        SceneCollection scenes = builder.build();
        for (int level : List.of(1, 2)) {
            try (Job job = Searches.job(1)) {
                Choice model = Choice.of("egenhofer").with("near", 5).with("level", level);
                Searches.SEARCH.count(scenes, PatternQuery.DEFAULT.withModel(model), job);
                assertThat(job.notes().stream().anyMatch(note -> note.startsWith("--near has no effect")))
                        .isEqualTo(level == 1);
            }
        }
    }

    @Test
    void participationIsTheShareAtTheWeakestPosition() {
        SceneBuilder builder = new SceneBuilder();
        int scene = builder.scene("row");
        int[] places = {0, 1, 2, 10, 0, 20};
        for (int at = 0; at < places.length; at++) {
            builder.add(scene, builder.label(at < 4 ? "x" : "y"), at, Box.point(places[at], 0));
        }
        SceneCollection row = builder.build();
        PatternQuery query = PatternQuery.DEFAULT.withRadius(new Radius(1)).withCounting(Counting.PARTICIPATION);
        // Three x have another beside them, but only two have one on their right.
        assertThat(Searches.list(row, query.withMinSupport(Searches.supports("0.75"))))
                .map(found -> found.text() + " " + found.count() + " " + found.support())
                .containsExactly("x 4 1.0", "y 2 1.0", "a:x, b:x 3 0.75");
        assertThat(Searches.list(
                        row, query.withModel(Choice.of("9dlt")).withMetaRules(new MetaRules(List.of(), List.of("y")))))
                .map(Pattern::support)
                .containsExactly(1.0, 0.5);
        Map.of(
                        "only shares", query.withMinSupport(Searches.supports("2")),
                        "drop --bag", query.withBags(true),
                        "drop --with", query.withDescriptors(List.of("site")),
                        "use --count participation", query.withCounting(Counting.OCCURRENCES),
                        "for this job use --miner growth", query.withMiner(Choice.of("apriori")))
                .forEach((advice, refused) ->
                        assertThatThrownBy(() -> Searches.list(row, refused)).hasMessageContaining(advice));
    }

    @Test
    void sharesAreExactAndTheDefaultIsOnePercent() {
        SceneCollection scenes = transactions(IntStream.range(0, 200)
                .mapToObj(line -> line < 14 ? "seven" : line < 16 ? "one" : line < 17 ? "half" : "rest")
                .toArray(String[]::new));
        assertThat(list(scenes, ANY.withMinSupport(supports("7%")).withMaxSupport(supports("0.07"))))
                .extracting(Pattern::text)
                .containsExactly("seven");
        assertThat(list(scenes, PatternQuery.DEFAULT))
                .extracting(Pattern::text)
                .containsExactly("rest", "seven", "one");
        assertThat(list(scenes, ANY.withMinSupport(supports("1.0")))).isEmpty();
    }

    @Test
    void topNeedsNoSupportEvenWhereHalfOfItWouldNeverEnd() {
        String sixty = IntStream.range(0, 60).mapToObj(item -> "i" + item).collect(Collectors.joining(" "));
        SceneCollection scenes = transactions(IntStream.range(0, 100)
                .mapToObj(line -> line < 90 ? "x y " + sixty : line < 95 ? "x y" : "x")
                .toArray(String[]::new));
        assertThat(list(scenes, PatternQuery.DEFAULT.withTop(3)))
                .extracting(Pattern::text)
                .containsExactly("x", "x, y", "y");
        assertThat(list(scenes, PatternQuery.DEFAULT.withTop(5).withSelection(Selection.CLOSED)))
                .extracting(Pattern::count)
                .containsExactly(100L, 95L, 90L);
    }

    @Test
    void eachLevelHasItsOwnSupportAndSharedPatternsComeOnce() {
        Choice egenhofer = Choice.of("egenhofer");
        List<String> least = List.of("6", "3", "2");
        List<String> most = List.of("20", "100%", "9");
        Map<String, String> expected = new LinkedHashMap<>();
        for (int level = 1; level <= 3; level++) {
            PatternQuery alone = ANY.withModel(egenhofer.with("level", level))
                    .withMinSupport(supports(least.get(level - 1)))
                    .withMaxSupport(supports(most.get(level - 1)));
            for (Pattern pattern : list(BOXES, alone)) {
                expected.putIfAbsent(pattern.text(), pattern.count() + " at " + level);
            }
        }
        PatternQuery all = ANY.withModel(egenhofer.with("level", "1,2,3"))
                .withMinSupport(supports(least.toArray(String[]::new)))
                .withMaxSupport(supports(most.toArray(String[]::new)));
        Map<String, String> found = list(BOXES, all).stream()
                .collect(Collectors.toMap(
                        Pattern::text, p -> p.count() + " at " + p.level().orElseThrow()));
        assertThat(found).isEqualTo(expected);
        assertThat(found.values()).anyMatch(at -> at.endsWith(" 1")).anyMatch(at -> at.endsWith(" 3"));
    }

    @Test
    void aRelationOfOneLevelCanBeRequiredAmongSeveral() {
        PatternQuery query = ANY.withModel(Choice.of("egenhofer").with("level", "1,2"))
                .withMetaRules(new MetaRules(List.of("next-to"), List.of()));
        assertThat(list(BOXES, query))
                .isNotEmpty()
                .allMatch(found -> found.relations().contains("next-to"));
    }

    @Test
    void theSummaryNamesTheMinerAndSaysWhenTheSizeLimitCut() {
        SceneCollection scenes = transactions("p q r", "p q r");
        for (int size = 2; size <= 4; size++) {
            try (Job job = Searches.job(1)) {
                PatternQuery query = ANY.withMaxSize(size).withMiner(Choice.of("apriori"));
                assertThat(Searches.SEARCH.count(scenes, query, job).cut()).isEqualTo(size == 2);
                assertThat(job.notes()).anyMatch(note -> note.contains("miner apriori"));
                assertThat(job.notes().stream().anyMatch(note -> note.contains("--max-size")))
                        .isEqualTo(size == 2);
            }
        }
    }

    @Test
    void aQueryThatCannotBeAnsweredSaysWhy() {
        PatternQuery arrangements = ANY.withModel(Choice.of("9dlt"));
        assertRefused(arrangements.withCounting(Counting.OCCURRENCES), "add --bag");
        assertRefused(arrangements.withMinSupport(supports("1", "2")), "--min-support has 2 values");
        assertRefused(arrangements.withDescriptors(List.of("colour")), "unknown descriptor 'colour'");
        assertRefused(arrangements.withMetaRules(new MetaRules(List.of("abve"), List.of())), "above-left");
        assertRefused(arrangements.withMiner(Choice.of("maxoccur")), "growth");
        assertRefused(ANY.withModel(Choice.of("egenhofer").with("level", "1,1")), "different whole numbers");
        assertThatThrownBy(() -> list(transactions("p"), ANY.withCounting(Counting.UNITS)))
                .hasMessageContaining("needs --unit");
    }

    private static void assertRefused(PatternQuery query, String cause) {
        assertThatThrownBy(() -> list(BOXES, query))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
