package org.juxta.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.StoppedException;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.Cases;
import org.juxta.api.query.ImageMatches;
import org.juxta.api.query.Match;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.junit.Fuzzer;

class FindTest {
    private static final SceneCollection STREETS = Worlds.drawn(
            "10 car:0,0,10 car:20,0,10 car:25,0,10 age=41",
            "9 person:0,0,10 bicycle:0,8,10 helmet:4,0,2 person:50,0,10 bicycle:50,8,10 age=7",
            "empty age=NA",
            "b a:0,0,10 car:20,0,10");

    private static String find(SceneCollection scenes, String text, int most) {
        Searcher searcher = Worlds.searcher(scenes, Choice.DEFAULT, Optional.empty());
        return searcher.find(searcher.parse(text), most).images().stream()
                .map(image -> shown(scenes.scene(image.scene()), image))
                .collect(Collectors.joining(" "));
    }

    private static String shown(Scene scene, ImageMatches image) {
        return scene.id()
                + image.matches().stream()
                        .map(match -> match.stream().map(scene::objectId).collect(Collectors.joining("", "(", ")")))
                        .collect(Collectors.joining("", "", image.cut() ? "+" : ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            person above bicycle, not helmet within person | 9(45)
            a:car left-of b:car, a intersects b            | 10(23)
            a:car left-of b:car                            | 10(12)(13)(23)
            a:car beside b:car                             | 10(12)(13)(23)
            a:car, b:car, c:car                            | 10(123)
            a:car, not a intersects b:car                  | 10(1) b(2)
            a intersects b, a:car, b:car                   | 10(23)
            a left-of car                                  | b(12)
            "a" left-of a:car                              | b(12)
            not car                                        | 9() empty()
            *>=3, not car>=3                               | 9()
            age=5..41.0                                    | 9() 10()
            not age=7 => car                               | 10(1)(2)(3) b(2)
            {car, car}                                     | 10(12)
            {car right-of car}                             | 10(21)(31)(32)
            {bicycle below person, age=7}                  | 9(21)
            """)
    void aQueryFindsTheSameInAnyOrderOfRows(String query, String expected) {
        assertThat(find(STREETS, query, Searcher.ALL)).isEqualTo(expected);
        assertThat(find(Worlds.reversed(STREETS), query, Searcher.ALL)).isEqualTo(expected);
    }

    @Test
    void aLimitTellsWhereItCut() {
        assertThat(find(STREETS, "car", 1)).isEqualTo("10(1)+ b(2)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            helmet within persn             | column 15 of 'helmet within >>persn<<': unknown label 'persn'; did you mean person?
            helmet wihtin person            | did you mean within?
            helmet within+abov person       | unknown relation 'abov'; did you mean above?
            helmet inside person            | unknown relation 'inside'; did you mean within?
            helmet near person              | give --radius
            helmet left of person           | hyphens in a relation
            Helmet                          | did you mean helmet?
            zebra                           | the nearest is a, of a, bicycle, car, helmet, person
            agee=7                          | unknown descriptor 'agee'; did you mean age?
            age=8                           | unknown value '8'
            {car intersects car, car within car} | could be two different items
            """)
    void aMistakeNamesTheNearestWord(String query, String message) {
        assertThatThrownBy(() -> find(STREETS, query, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anExceptionComesWithTheNearestPartnerOrTheOneInItsWay() {
        Searcher searcher = Worlds.searcher(STREETS, Choice.DEFAULT, Optional.empty());
        Cases helmets = searcher.cases(searcher.parse("person around helmet"), 5);
        assertThat(helmets.examples()).containsExactly(new Match(1, List.of(0, 2)));
        assertThat(helmets.exceptions()).containsExactly(new Match(1, List.of(3, 2)));
        assertThat(searcher.cases(searcher.parse("a:car, not a intersects b:car"), 5)
                        .exceptions())
                .containsExactly(new Match(0, List.of(1, 2)));
    }

    private static SceneCollection points(int count) {
        Random random = new Random(1);
        SceneBuilder builder = new SceneBuilder();
        int scene = builder.scene("tissue");
        for (int id = 0; id < count; id++) {
            builder.add(
                    scene, builder.label("cell"), id, Box.point(id % 400 * 10, id / 400 * 10 + random.nextDouble(0.1)));
        }
        return builder.build();
    }

    @Test
    void aHundredThousandPointsNeedNoMatrix() {
        Searcher searcher = Worlds.searcher(points(100_000), Choice.of("compass"), Optional.of(new Radius(11)));
        assertThat(searcher.count(searcher.parse("a:cell left-of b:cell"), Searcher.Counted.MATCHES))
                .isEqualTo(250 * 399);
    }

    @Test
    void manyLikeObjectsAreNotTriedInEveryOrder() {
        String sixty = IntStream.range(0, 60).mapToObj(at -> "o" + at + ":cell").collect(Collectors.joining(", "));
        Searcher searcher = Worlds.searcher(points(61), Choice.DEFAULT, Optional.empty());
        assertThat(searcher.count(searcher.parse(sixty), Searcher.Counted.MATCHES))
                .isEqualTo(61);
    }

    @Test
    void anEndlessSearchCanBeStopped() {
        Job job = Worlds.job();
        SceneCollection scenes = points(1000);
        Corpus corpus = new Corpus(scenes, Worlds.JUXTA.model(Choice.DEFAULT, scenes, job), Optional.empty(), job);
        Matcher matcher = Matcher.of(corpus, new Search(corpus).parse("a:cell, b:cell, c:cell, d:cell, e:cell"), false)
                .get();
        assertThatThrownBy(() -> matcher.match(scenes.scene(0), objects -> {
                    job.stop("enough");
                    return true;
                }))
                .isInstanceOf(StoppedException.class);
    }

    @Test
    void damagedQueriesAreAnsweredOrRefused() {
        Fuzzer.text(
                List.of(
                        "person above+intersects bicycle, not helmet within person",
                        "a:car left-of b:car, not a intersects b => age=-1.5e1..41, *>=3, not car>=9 # why",
                        "{\"car\" left-of 'c\\u0061r', car, age=41}"),
                text -> find(STREETS, text, Searcher.ALL));
    }
}
