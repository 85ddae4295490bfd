package org.juxta.rules.neighbour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.rules.Slides;
import org.juxta.rules.World;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;

/** The closed forms against every shuffle of a small scene. */
class ShuffledContactsTest {
    private static final int CELLS = 6;

    @Test
    void meansAndVariancesAreThoseOfAllShuffles() {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            int[] places = random.ints(2 * CELLS, 0, 4).toArray();
            boolean stratified = seed % 3 == 0;
            String relation = List.of("above", "beside", "").get(seed / 4);
            String labels = seed % 2 == 0 ? "wwwxxy" : "wwwwxx";
            List<double[]> shuffles = new ArrayList<>();
            orders("", labels)
                    .distinct()
                    .filter(order -> !stratified || inRegion(order, places).equals(inRegion(labels, places)))
                    .forEach(order -> shuffles.add(figures(order, places, stratified, relation)));
            double[] exact = figures(labels, places, stratified, relation);
            for (int at = 0; at < exact.length; at += 7) {
                int first = at;
                double links = shuffles.stream()
                        .mapToDouble(figures -> figures[first])
                        .average()
                        .orElseThrow();
                assertThat(exact[at + 3]).isCloseTo(links, within(1e-9));
                assertThat(exact[at + 4])
                        .isCloseTo(
                                shuffles.stream()
                                        .mapToDouble(figures -> Math.pow(figures[first] - links, 2))
                                        .average()
                                        .orElseThrow(),
                                within(1e-9));
                assertThat(exact[at + 5])
                        .isCloseTo(
                                shuffles.stream()
                                        .mapToDouble(figures -> figures[first + 1])
                                        .average()
                                        .orElseThrow(),
                                within(1e-9));
                assertThat(exact[at + 6])
                        .isCloseTo(
                                shuffles.stream()
                                        .mapToDouble(figures -> figures[first + 2])
                                        .average()
                                        .orElseThrow(),
                                within(1e-9));
            }
        }
    }

    private static List<Character> inRegion(String labels, int[] places) {
        return IntStream.range(0, CELLS)
                .filter(cell -> places[2 * cell] < 2)
                .mapToObj(labels::charAt)
                .sorted()
                .toList();
    }

    private static Stream<String> orders(String chosen, String left) {
        return left.isEmpty()
                ? Stream.of(chosen)
                : left.chars()
                        .distinct()
                        .mapToObj(Character::toString)
                        .flatMap(label -> orders(chosen + label, left.replaceFirst(label, "")));
    }

    /** For each two of w and x: links, anchors and triangles with a w as seen, and then what the closed forms give. */
    private static double[] figures(String labels, int[] places, boolean stratified, String relation) {
        Slides slides = new Slides(0).patients(1, 1, slide -> {
            IntStream.range(0, CELLS)
                    .forEach(cell -> slide.add(labels.charAt(cell), places[2 * cell], places[2 * cell + 1]));
            slide.region("zone", new Box(-1, -1, 1.5, 5));
        });
        RuleQuery query = RuleQuery.DEFAULT.withModel(Choice.of("compass"));
        try (Job job = new Job(1, Progress.UNHEARD)) {
            Inquiry inquiry = Inquiry.of(
                    slides.build(), stratified ? query.withShufflingWithinRegions() : query, World.JUXTA, job);
            Crowd crowd = Crowd.of(inquiry, new Radius(2.3));
            Plot plot = crowd.plots().get(0);
            Optional<Phrase> phrase = crowd.phrases().stream()
                    .filter(known -> known.name().equals(relation))
                    .findFirst();
            assertThat(phrase.isEmpty()).isEqualTo(relation.isEmpty());
            IntPredicate counted =
                    phrase.map(known -> crowd.links(plot, known.codes())).orElse(Contacts.ALL_LINKS);
            Contacts seen = new Contacts(plot, counted);
            ShuffledContacts law = new ShuffledContacts(
                    plot,
                    counted,
                    phrase.map(known -> crowd.links(plot, known.converses())).orElse(Contacts.ALL_LINKS));
            CliqueCounts cliques = new CliqueCounts(plot, 3, crowd.radius(), job);
            return IntStream.range(0, 4)
                    .boxed()
                    .flatMapToDouble(pair -> {
                        int from = pair / 2;
                        int to = pair % 2;
                        int[] triangle = {0, Math.min(from, to), Math.max(from, to)};
                        return DoubleStream.of(
                                seen.links(from, to),
                                seen.anchors(from, to),
                                cliques.observed(triangle),
                                law.links(from, to),
                                law.varianceOfLinks(from, to),
                                law.anchors(from, to),
                                cliques.shuffled(triangle));
                    })
                    .toArray();
        }
    }
}
