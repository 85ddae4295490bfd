package org.juxta.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.audit.Audit;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.geometry.Boxes;

/** Moves objects of COCO that keep a convention to random places, and audits the result afresh. */
@Tag("data")
class MovedObjectsTest {
    private static final int RUNS = Integer.getInteger("juxta.runs", 2);
    private static final int MOVED = 100;

    private record Pair(String anchor, String partner) {}

    private final SceneCollection clean = Worlds.JUXTA.read(
            Path.of(System.getProperty("juxta.data"), "coco", "val2017-boxes.csv"), Choice.DEFAULT, Worlds.job());
    private final Audit before = Worlds.AUDITS.learn(clean, RuleQuery.DEFAULT, new Job());
    private final List<Pair> conventions = before.conventions().stream()
            .flatMap(convention -> convention.query().stream())
            .filter(rule -> rule.clauses().get(0) instanceof Clause.Related)
            .map(Query::objects)
            .map(roles -> new Pair(roles.get(0).label(), roles.get(1).label()))
            .toList();

    @Test
    void theAuditFindsThemAndLittleElse() {
        Set<String> known = flagged(before);
        assertThat(known.size()).isLessThanOrEqualTo(clean.objectCount() / 50);
        for (int seed = 1; seed <= RUNS; seed++) {
            Map<String, Box> moves = moves(new Random(seed));
            SceneCollection damaged = Worlds.reversed(
                    clean, Scene::labelName, (scene, at) -> moves.getOrDefault(name(scene, at), scene.bounds(at)));
            Set<String> breaking = breaking(damaged, moves);
            Set<String> found = flagged(Worlds.AUDITS.learn(damaged, RuleQuery.DEFAULT, new Job()));
            Set<String> fresh = new HashSet<>(found);
            fresh.removeAll(known);
            double recall = share(breaking, found::contains);
            double precision = share(fresh, moves::containsKey);
            if (System.getProperty("juxta.runs") != null) {
                System.out.printf(
                        Locale.ROOT,
                        "seed %d: found %.3f of %d; moved are %.3f of %d new; %d flagged before%n",
                        seed,
                        recall,
                        breaking.size(),
                        precision,
                        fresh.size(),
                        known.size());
            }
            assertThat(recall).as("found, with seed %d", seed).isGreaterThanOrEqualTo(0.7);
            assertThat(precision).as("moved among the new, with seed %d", seed).isGreaterThanOrEqualTo(0.8);
        }
    }

    private static double share(Set<String> names, Predicate<String> test) {
        return (double) names.stream().filter(test).count() / names.size();
    }

    private static Set<String> flagged(Audit audit) {
        return audit.findings().stream()
                .map(finding -> AuditTest.subject(audit, finding))
                .collect(Collectors.toSet());
    }

    private static String name(Scene scene, int object) {
        return scene.id() + "#" + scene.objectId(object);
    }

    private List<Pair> kept(Scene scene, int object) {
        return conventions.stream()
                .filter(pair -> pair.anchor().equals(scene.labelName(object))
                        && IntStream.range(0, scene.size())
                                .anyMatch(other -> other != object
                                        && scene.labelName(other).equals(pair.partner())
                                        && Boxes.intersect(scene.bounds(object), scene.bounds(other))))
                .toList();
    }

    private Map<String, Box> moves(Random random) {
        List<int[]> keepers = new ArrayList<>();
        for (Scene scene : clean.scenes()) {
            IntStream.range(0, scene.size())
                    .filter(object -> !kept(scene, object).isEmpty())
                    .forEach(object -> keepers.add(new int[] {scene.index(), object}));
        }
        Collections.shuffle(keepers, random);
        Map<String, Box> moves = new HashMap<>();
        for (int[] keeper : keepers.subList(0, MOVED)) {
            Scene scene = clean.scene(keeper[0]);
            Box box = scene.bounds(keeper[1]);
            Frame frame = scene.frame();
            double x = frame.minX() + random.nextDouble() * (frame.width() - box.width());
            double y = frame.minY() + random.nextDouble() * (frame.height() - box.height());
            moves.put(name(scene, keeper[1]), new Box(x, y, x + box.width(), y + box.height()));
        }
        return moves;
    }

    private Set<String> breaking(SceneCollection damaged, Map<String, Box> moves) {
        Set<String> breaking = new HashSet<>();
        for (Scene scene : clean.scenes()) {
            Scene copy = damaged.scene(clean.sceneCount() - 1 - scene.index());
            for (int object = 0; object < scene.size(); object++) {
                if (moves.containsKey(name(scene, object))
                        && !kept(copy, scene.size() - 1 - object).containsAll(kept(scene, object))) {
                    breaking.add(name(scene, object));
                }
            }
        }
        return breaking;
    }
}
