package org.juxta.rules.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.juxta.api.compare.Difference;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.rules.Slides;
import org.juxta.rules.World;

/** How often groups are found to differ. The property {@code juxta.runs} sets the number of runs. */
class CompareRatesTest {
    @Test
    void patientsWithHabitsOfTheirOwn() {
        Slides.rarely("habits", slides -> {
            int[] couples = slides.random.ints(16, 0, 40).toArray();
            return !slides.patients(16, 2, slide -> slide.scatter("wxyz", 50).groups(couples[slide.patient()], 6, "wx"))
                    .compare(Slides.NEAR)
                    .isEmpty();
        });
    }

    @Test
    void thinningIsAbundanceAlone() {
        for (String thinned : List.of("w", "z")) {
            Slides.rarely("thinned " + thinned, slides -> {
                slides.patients(
                        20,
                        2,
                        slide -> slide.scatter("z", 400)
                                .scatter("uv", 50)
                                .groups(4, 25, islet -> slide.mixed("wxy", 40)));
                slides.cells.removeIf(cell ->
                        cell.patient() % 2 == 1 && cell.label().equals(thinned) && slides.random.nextInt(5) > 0);
                List<Difference> found = slides.compare(Slides.NEAR);
                assertThat(found)
                        .anyMatch(row -> row.kind() == Difference.Kind.ABUNDANCE
                                && row.pattern().equals(thinned));
                return Slides.hasArrangement(found);
            });
        }
    }

    private static Slides planted(Slides slides, String... motifs) {
        return slides.patients(20, 2, slide -> {
            slide.scatter("uvwxyz", 50);
            for (String motif : motifs) {
                slide.groups(15, slide.isCase() ? 6 : 0, group -> slide.isCase() ? motif : "")
                        .scatter(slide.isCase() ? "" : motif, 15);
            }
        });
    }

    @Test
    void aPlantedTrioIsFoundWithTenPatientsASide() {
        Slides.nearlyAlways(
                "planted trio",
                slides -> planted(slides, "wxy").compare(Slides.NEAR).stream()
                        .anyMatch(row -> row.pattern().equals("w, x, y")
                                && row.contrast().low() > 0));
        Slides.rarely(
                "other trios",
                slides -> planted(slides, "wxy").compare(Slides.NEAR).stream()
                        .anyMatch(
                                row -> row.labels().size() > 2 && !row.pattern().equals("w, x, y")));
    }

    /** Twelve rare labels, so that shuffling gives a patient far less than one trio. */
    private static Slides sparse(Slides slides, boolean everywhere) {
        return slides.patients(20, 2, slide -> {
            boolean planted = everywhere || slide.isCase();
            slide.scatter("nopqrstuvwxy", 20).groups(planted ? 8 : 0, 6, "wxy").scatter("wxy", planted ? 0 : 8);
        });
    }

    @Test
    void aTrioThatChanceHardlyEverGivesIsFound() {
        Slides.nearlyAlways(
                "sparse trio",
                slides -> sparse(slides, false).compare(Slides.NEAR).stream()
                        .anyMatch(row -> row.pattern().equals("w, x, y")));
        Slides.rarely("sparse trio thinned", slides -> {
            sparse(slides, true)
                    .cells
                    .removeIf(
                            cell -> cell.patient() % 2 == 1 && cell.label().equals("w") && slides.random.nextBoolean());
            return Slides.hasArrangement(slides.compare(Slides.NEAR));
        });
    }

    @Test
    void plantedCouplesAreNoTrio() {
        Slides.rarely("couples as a trio", slides -> {
            List<Difference> found = planted(slides, "wx", "wy", "xy").compare(Slides.NEAR);
            assertThat(found).map(Difference::pattern).containsAnyOf("w, x", "w, y", "x, y");
            return found.stream().anyMatch(row -> row.labels().size() > 2);
        });
    }

    /** A thousand images a side. Ten rare labels come in bursts, and the second side may lack the first of them. */
    private static List<String> rareLabels(Slides slides, boolean lacking) {
        World world = new World(slides.random.nextLong());
        for (int first : new int[] {0, lacking ? 1 : 0}) {
            world.scenes(1000, scene -> {
                scene.anywhere("person");
                scene.clutter();
                for (int rare = first; rare < 10; rare++) {
                    for (double chance = 0.04; scene.happens(chance); chance = 0.4) {
                        scene.anywhere("rare" + rare);
                    }
                }
            });
        }
        return Slides.compare(CompareTest.inHalves(world.build()), "half", RuleQuery.DEFAULT.withMaxSize(1)).stream()
                .map(Difference::pattern)
                .toList();
    }

    @Test
    void aRareLabelThatOneSetLacksIsFound() {
        Slides.nearlyAlways(
                "rare label lacking", slides -> rareLabels(slides, true).contains("rare0"));
        Slides.rarely("rare labels alike", slides -> !rareLabels(slides, false).isEmpty());
    }

    @Test
    void moreBoxesAreNoArrangement() {
        Slides.rarely("more persons", slides -> {
            World world = new World(slides.random.nextLong());
            for (int extra : new int[] {0, 4}) {
                world.scenes(100, scene -> {
                    Box person = scene.anywhere("person");
                    scene.add("tie", person.centreX(), person.centreY() - 5, 10);
                    scene.times(extra, () -> scene.anywhere("person"));
                    scene.anywhere("dog");
                });
            }
            List<Difference> found = Slides.compare(CompareTest.inHalves(world.build()), "half", RuleQuery.DEFAULT);
            assertThat(found).map(Difference::pattern).contains("person");
            return Slides.hasArrangement(found);
        });
    }
}
