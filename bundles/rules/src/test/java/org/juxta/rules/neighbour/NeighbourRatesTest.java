package org.juxta.rules.neighbour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.juxta.api.rule.Rule;
import org.juxta.rules.Slides;

/** How often rules about neighbours are found. The property {@code juxta.runs} sets the number of runs. */
class NeighbourRatesTest {
    private static void noRule(String name, UnaryOperator<Slides> world) {
        Slides.rarely(name, slides -> !world.apply(slides).mine(Slides.NEAR).isEmpty());
    }

    private static void pairsButNoMotif(String name, Consumer<Slides> filler) {
        Slides.rarely(name, slides -> {
            List<Rule> rules = slides.patients(12, 1, filler).mine(Slides.NEAR);
            assertThat(rules).map(rule -> Set.copyOf(rule.labels())).contains(Set.of("w", "x"));
            return rules.stream().anyMatch(rule -> rule.labels().size() > 2);
        });
    }

    @Test
    void labelsAtRandom() {
        noRule("scattered", slides -> slides.patients(6, 2, slide -> slide.scatter("uvwxyz", 50)));
        noRule(
                "one slide",
                slides -> slides.patients(
                        1, 1, slide -> slide.scatter("uvwxyz", 100).scatter("abcdefgh", 6)));
        noRule(
                "clumps, rare labels",
                slides -> slides.patients(
                        3,
                        1,
                        slide -> slide.groups(200, 0, cell -> slide.mixed("z".repeat(60) + "abcdefgh", 1))
                                .groups(5, 12, clump -> slide.mixed("z".repeat(60) + "abcdefgh", 30))));
    }

    @Test
    void copiesOfAnImageAreOneWitness() {
        noRule("copies", slides -> {
            slides.patients(4, 1, slide -> slide.scatter("wxyz", 60));
            List<Slides.Cell> cells = List.copyOf(slides.cells);
            for (String copy : List.of("a", "b", "c", "d", "e", "f", "g")) {
                cells.forEach(cell -> slides.cells.add(
                        new Slides.Cell(cell.image() + copy, cell.patient(), cell.label(), cell.shape(), false)));
            }
            return slides;
        });
    }

    @Test
    void pairsAreNoMotif() {
        pairsButNoMotif(
                "couples",
                slide -> slide.scatter("uvwxyz", 40)
                        .groups(25, 6, "wx")
                        .groups(25, 6, "wy")
                        .groups(25, 6, "xy"));
        pairsButNoMotif(
                "two satellites",
                slide -> slide.scatter("uvxyz", 40)
                        .groups(
                                90,
                                6,
                                group -> "w" + slide.mixed("xu", 1).replace("u", "")
                                        + slide.mixed("yu", 1).replace("u", "")));
        pairsButNoMotif("Potts", slide -> slide.attractInPairs(0.5));
    }

    @Test
    void aSharedIsletIsNoMotif() {
        pairsButNoMotif("islets", slide -> slide.scatter("uvz", 150).groups(3, 40, islet -> slide.mixed("wxy", 50)));
        pairsButNoMotif(
                "small islets, strays",
                slide -> slide.scatter("uvz", 100).scatter("wxy", 30).groups(8, 15, islet -> slide.mixed("wxy", 14)));
    }

    @Test
    void aPlantedTrioIsFound() {
        Slides.nearlyAlways(
                "trio",
                slides ->
                        slides
                                .patients(
                                        12,
                                        1,
                                        slide -> slide.scatter("uvwxyz", 60).groups(15, 6, "wxy"))
                                .mine(Slides.NEAR)
                                .stream()
                                .anyMatch(rule -> rule.text().equals("w, x, y")));
    }
}
