package org.juxta.rules.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.World;

/** Reads each printed rule back, and counts it by trying every choice of objects. */
class DescriptorMeasuresTest {
    private static final RuleQuery ALL = RuleQuery.DEFAULT.withFdr(1).withKind(Rule.Kind.IMAGE);

    private static SceneCollection cohort(long seed) {
        return new Clinic(seed)
                .patients(20, "glioma", 3, (clinic, habit) -> {
                    clinic.pair(0);
                    clinic.world.times(3, clinic.world::clutter);
                    clinic.describe(
                            "age", clinic.world.happens(0.1) ? "NA" : clinic.world.happens(0.7) ? "old" : "young");
                })
                .patients(10, "lymphoma", 3, (clinic, habit) -> {
                    boolean both = clinic.world.happens(0.5);
                    clinic.scatter("cyst", both ? 1 : 0);
                    clinic.scatter("vessel", both ? 1 : 0);
                    clinic.pair(Math.PI / 2);
                })
                .patients(50, "control", 3, (clinic, habit) -> {
                    clinic.lesions(0, 3);
                    clinic.scatter(clinic.world.happens(0.5) ? "cyst" : "vessel", clinic.world.random.nextInt(2));
                    clinic.describe("age", clinic.world.happens(0.3) ? "old" : "young");
                })
                .images();
    }

    @Test
    void countsAndMeasuresEqualBruteForce() {
        List<Rule> all = new ArrayList<>();
        for (int seed = 0; seed < 6; seed++) {
            SceneCollection scenes = seed % 2 == 0 ? cohort(seed) : cohort(seed).withUnit("patient");
            Choice model =
                    Choice.of(List.of("cover+compass", "egenhofer", "none").get(seed / 2));
            try (Job job = new Job()) {
                RelatedScenes related = World.JUXTA.model(model, scenes, job).relate(scenes);
                List<Rule> rules = Clinic.findings(scenes, ALL.withModel(model));
                rules.forEach(rule -> check(rule, related));
                all.addAll(rules);
            }
        }
        assertThat(all)
                .anyMatch(rule -> rule.text().contains(">="))
                .anyMatch(rule -> rule.text().startsWith("diagnosis="))
                .anyMatch(rule -> rule.text().contains("age="))
                .anyMatch(rule -> rule.text().contains("cyst, vessel"))
                .anyMatch(rule -> Clinic.isArrangement(rule) && rule.labels().size() == 3);
    }

    private static void check(Rule rule, RelatedScenes related) {
        String[] sides = rule.text().split(" => ", -1);
        String key = rule.text().contains("age=") ? "age" : "diagnosis";
        List<Scene> known = related.scenes().scenes().stream()
                .filter(scene -> !scene.descriptor(key).orElse("NA").equals("NA"))
                .toList();
        Predicate<Scene> left = scene -> holds(sides[0], scene, related);
        Predicate<Scene> right = scene -> holds(sides[1], scene, related);
        double total = known.size();
        double covered = known.stream().filter(left).count();
        double concluded = known.stream().filter(right).count();
        double count = known.stream().filter(left.and(right)).count();
        Measures measures = rule.measures();
        assertThat(new double[] {
                    measures.count(),
                    measures.support(),
                    measures.coverage(),
                    measures.confidence(),
                    measures.lift(),
                    measures.leverage(),
                    1 / measures.conviction()
                })
                .as(rule.text())
                .containsExactly(
                        new double[] {
                            count,
                            count / total,
                            covered / total,
                            count / covered,
                            count * total / covered / concluded,
                            count / total - covered * concluded / total / total,
                            (1 - count / covered) / (1 - concluded / total)
                        },
                        within(1e-9));
        if (Clinic.isArrangement(rule) && !rule.evidence().nullModel().contains("within")) {
            double expected = known.stream()
                    .collect(Collectors.groupingBy(scene -> rule.labels().stream()
                            .map(label -> objects(scene, label).count())
                            .toList()))
                    .values()
                    .stream()
                    .mapToDouble(alike -> (double) alike.stream().filter(left).count()
                            * alike.stream().filter(right).count()
                            / alike.size())
                    .sum();
            assertThat(measures.expected()).as(rule.text()).isCloseTo(expected / covered, within(1e-9));
        }
    }

    private static boolean holds(String side, Scene scene, RelatedScenes related) {
        String[] parts = side.split(">?=", -1);
        if (side.contains(">=")) {
            return objects(scene, parts[0]).count() >= Integer.parseInt(parts[1]);
        }
        if (parts.length == 2) {
            return scene.descriptor(parts[0]).orElseThrow().equals(parts[1]);
        }
        List<String[]> clauses = Stream.of(side.split(", ", -1))
                .map(clause -> clause.split(" ", -1))
                .toList();
        Map<String, String> labels = new LinkedHashMap<>();
        for (String[] clause : clauses) {
            for (String mention : List.of(clause[0], clause[clause.length - 1])) {
                labels.putIfAbsent(name(mention), mention.substring(mention.indexOf(':') + 1));
            }
        }
        List<String> names = List.copyOf(labels.keySet());
        return choices(scene, List.copyOf(labels.values()), List.of())
                .anyMatch(chosen -> clauses.stream()
                        .allMatch(clause -> clause.length == 1
                                || related.vocabulary()
                                        .meaning(clause[1])
                                        .orElseThrow()
                                        .get(related.relation(
                                                scene,
                                                chosen.get(names.indexOf(name(clause[0]))),
                                                chosen.get(names.indexOf(name(clause[2])))))));
    }

    private static String name(String mention) {
        return mention.split(":", -1)[0];
    }

    private static Stream<List<Integer>> choices(Scene scene, List<String> labels, List<Integer> chosen) {
        return chosen.size() == labels.size()
                ? Stream.of(chosen)
                : objects(scene, labels.get(chosen.size()))
                        .filter(object -> !chosen.contains(object))
                        .flatMap(object -> choices(
                                scene,
                                labels,
                                Stream.concat(chosen.stream(), Stream.of(object))
                                        .toList()));
    }

    private static Stream<Integer> objects(Scene scene, String label) {
        return IntStream.range(0, scene.size())
                .filter(object -> label.equals("*") || scene.labelName(object).equals(label))
                .boxed();
    }

    @Test
    void aSmallCohortGetsFishersExactValue() {
        SceneCollection scenes = new Clinic(1)
                .patients(9, "glioma", 1, (clinic, habit) -> clinic.pair(0))
                .patients(1, "control", 1, (clinic, habit) -> clinic.pair(0))
                .patients(10, "control", 1, (clinic, habit) -> clinic.pair(Math.PI / 2))
                .images();
        // Of the 184,756 ways to pick the 10 images with the pattern out of 20, 11 take in all 9 cases.
        assertThat(Clinic.findings(scenes, RuleQuery.DEFAULT))
                .singleElement()
                .satisfies(rule -> assertThat(rule.evidence().pValue()).isCloseTo(11 / 184_756.0, within(1e-12)));
    }
}
