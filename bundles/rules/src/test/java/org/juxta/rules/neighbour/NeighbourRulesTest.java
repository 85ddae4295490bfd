package org.juxta.rules.neighbour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.Box;
import org.juxta.rules.RuleService;
import org.juxta.rules.Slides;
import org.juxta.rules.World;

class NeighbourRulesTest {
    @Test
    void aSingleImageOfOutlinesGetsARadiusSoonerThanMany() {
        World world = new World(1)
                .scenes(
                        1,
                        scene -> scene.times(60, () -> {
                            Box cell = scene.add("w", scene.between(0, 1000), scene.between(0, 1000), 8);
                            scene.add("x", cell.centreX() + scene.near(5), cell.centreY() + scene.near(5), 8);
                            scene.add("y", scene.between(0, 1000), scene.between(0, 1000), 8);
                        }));
        assertThat(World.mine(world.build(), RuleQuery.DEFAULT))
                .anyMatch(rule -> rule.radius().isPresent() && rule.labels().containsAll(List.of("w", "x")));
    }

    private static Slides trios(Slides slides) {
        return slides.patients(4, 2, slide -> slide.scatter("uvwxyz", 50).groups(25, 6, "wxy"));
    }

    private static List<String> texts(List<Rule> rules) {
        return rules.stream().map(Rule::text).toList();
    }

    /** The rule's anchors by brute force: a group of its objects that nothing completes where the text says "not". */
    private static long count(Rule rule, Slides slides) {
        int needed = rule.labels().size() - (rule.text().contains("not") ? 1 : 0);
        Map<String, List<Slides.Cell>> images =
                slides.cells.stream().collect(Collectors.groupingBy(Slides.Cell::image));
        return slides.cells.stream()
                .filter(cell -> cell.label().equals(rule.labels().get(0))
                        && holds(List.of(cell), rule.labels(), needed, images.get(cell.image())))
                .count();
    }

    private static boolean holds(List<Slides.Cell> chosen, List<String> labels, int needed, List<Slides.Cell> cells) {
        if (chosen.size() == labels.size()) {
            return true;
        }
        Stream<Slides.Cell> next = cells.stream()
                .filter(cell -> cell.label().equals(labels.get(chosen.size())) && !chosen.contains(cell))
                .filter(cell -> chosen.stream()
                        .allMatch(other -> Math.hypot(
                                        cell.shape().centreX() - other.shape().centreX(),
                                        cell.shape().centreY() - other.shape().centreY())
                                <= 15));
        return chosen.size() == needed
                ? next.findAny().isEmpty()
                : next.anyMatch(cell ->
                        holds(Stream.concat(chosen.stream(), Stream.of(cell)).toList(), labels, needed, cells));
    }

    @Test
    void aPlantedTrioIsFirstAndCountsAreExact() {
        Slides slides = trios(new Slides(1));
        List<Rule> rules = slides.mine(Slides.NEAR);
        assertThat(rules.get(0).text()).isEqualTo("w, x, y");
        assertThat(rules).filteredOn(rule -> rule.labels().size() > 2).hasSize(1);
        assertThat(rules).allSatisfy(rule -> assertThat(rule.measures().count()).isEqualTo(count(rule, slides)));
    }

    @Test
    void findsFourWhereThreeDoNotExplainThem() {
        Slides slides = new Slides(2)
                .patients(8, 1, slide -> slide.scatter("uvwxyz", 70).groups(30, 6, "wxyz"));
        assertThat(slides.mine(Slides.NEAR.withMaxSize(4)))
                .filteredOn(rule -> rule.labels().size() == 4)
                .singleElement()
                .satisfies(rule -> assertThat(rule.text()).isEqualTo("w, x, y, z"))
                .satisfies(rule -> assertThat(rule.measures().count()).isEqualTo(count(rule, slides)));
    }

    @Test
    void findsLabelsThatAvoidEachOther() {
        Slides slides = new Slides(3).patients(4, 1, slide -> {
            slide.scatter("z", 300);
            for (int cell = 0; cell < 200; cell++) {
                double x = slide.random.nextDouble(Slides.SIDE);
                slide.add(x < 200 ? 'w' : 'x', x, slide.random.nextDouble(Slides.SIDE));
            }
        });
        assertThat(slides.mine(Slides.NEAR))
                .filteredOn(rule -> rule.text().contains("not"))
                .singleElement()
                .satisfies(rule -> assertThat(rule.labels()).containsExactlyInAnyOrder("w", "x"))
                .satisfies(rule -> assertThat(rule.measures().count()).isEqualTo(count(rule, slides)));
    }

    @Test
    void findsThreeThatNeverMeetThoughEachTwoDo() {
        Slides slides = new Slides(4).patients(8, 1, slide -> {
            for (int spot = 0; spot < 196; spot++) {
                int row = spot / 14;
                String labels = "wxy".replace("wxy".charAt(slide.random.nextInt(3)), 'z') + slide.mixed("uv", 1);
                labels.chars()
                        .forEach(label -> slide.add((char) label, 30.0 * row, 30.0 * (slide.cells.size() / 4 % 14)));
            }
        });
        assertThat(slides.mine(Slides.NEAR))
                .filteredOn(rule -> Set.copyOf(rule.labels()).equals(Set.of("w", "x", "y")))
                .singleElement()
                .satisfies(rule -> assertThat(rule.text()).matches("., ., not ."))
                .satisfies(rule -> assertThat(rule.measures().count()).isEqualTo(count(rule, slides)));
    }

    @Test
    void aRelationIsNamedOnlyWhereNearnessDoesNotExplainIt() {
        Slides slides = new Slides(5).patients(6, 1, slide -> {
            slide.scatter("z", 200).groups(50, 6, "uv");
            for (int pair = 0; pair < 50; pair++) {
                double x = slide.random.nextDouble(Slides.SIDE);
                double y = slide.random.nextDouble(Slides.SIDE);
                slide.add('w', x, y);
                slide.add('x', x + slide.random.nextGaussian(), y + 8);
            }
        });
        assertThat(texts(slides.mine(Slides.NEAR.withModel(Choice.of("compass")).withMaxSize(2)))
                        .subList(0, 2))
                .anyMatch(Set.of("w above x", "x below w")::contains)
                .anyMatch(Set.of("u, v", "v, u")::contains);
    }

    private static Slides zoned() {
        return new Slides(6).patients(4, 1, slide -> {
            slide.region("core", new Box(0, 0, 150, Slides.SIDE));
            for (int cell = 0; cell < 600; cell++) {
                double x = slide.random.nextDouble(Slides.SIDE);
                slide.add(
                        slide.mixed(x <= 150 ? "wwxxz" : "yzzzz", 1).charAt(0),
                        x,
                        slide.random.nextDouble(Slides.SIDE));
            }
        });
    }

    @Test
    void regionsAreRelatedToCellsAndExplainTheirNeighbours() {
        Slides slides = zoned();
        List<Rule> rules = slides.mine(Slides.NEAR);
        assertThat(texts(rules))
                .contains("w within core", "y, not y within core")
                .containsAnyOf("w, x", "x, w");
        assertThat(rules)
                .filteredOn(rule -> rule.text().equals("w within core"))
                .allMatch(rule -> rule.measures().count()
                        == slides.cells.stream()
                                .filter(cell -> cell.label().equals("w"))
                                .count());
        assertThat(slides.mine(Slides.NEAR.withShufflingWithinRegions())).isEmpty();
        assertThatThrownBy(() -> trios(new Slides(1)).mine(Slides.NEAR.withShufflingWithinRegions()))
                .hasMessageContaining("--regions");
    }

    @Test
    void crowdedScenesGetARadiusFromTheirSpacing() {
        try (Job job = new Job()) {
            RuleSet found =
                    new RuleService(World.JUXTA).search(trios(new Slides(7)).build(), RuleQuery.DEFAULT, job);
            // Scattered cells would have their third neighbour at about 19.
            assertThat(found.radius().orElseThrow().length()).isBetween(15.0, 21.0);
            assertThat(job.notes())
                    .anyMatch(note ->
                            note.startsWith("chose --radius " + found.radius().orElseThrow()));
            assertThat(found.rules()).map(rule -> Set.copyOf(rule.labels())).contains(Set.of("w", "x"));
        }
    }

    @Test
    void rowsAndThreadsChangeNothing() {
        Slides slides = new Slides(8).patients(3, 2, slide -> {
            slide.scatter("uvwxyz", 50).groups(40, 6, "wxy");
            slide.region("core", new Box(0, 0, 150, 300));
            slide.region("core", new Box(100, 100, 300, 200));
        });
        RuleQuery query = RuleQuery.DEFAULT.withShufflingWithinRegions();
        List<Rule> first;
        try (Job job = new Job(1, Progress.UNHEARD)) {
            first = new RuleService(World.JUXTA)
                    .search(slides.build(), query, job)
                    .rules();
        }
        Collections.shuffle(slides.cells, slides.random);
        try (Job job = new Job(4, Progress.UNHEARD)) {
            assertThat(new RuleService(World.JUXTA)
                            .search(slides.build(), query, job)
                            .rules())
                    .isEqualTo(first)
                    .anyMatch(rule -> rule.labels().size() == 3);
        }
    }
}
