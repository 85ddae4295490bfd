package org.juxta.query;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;
import org.juxta.engine.Pipeline;
import org.juxta.miner.growth.GrowthMiner;
import org.juxta.relation.compass.Compass;
import org.juxta.relation.cover.Cover;
import org.juxta.relation.egenhofer.Egenhofer;
import org.juxta.relation.ninedlt.NineDlt;
import org.juxta.relation.seventeendlt.SeventeenDlt;
import org.juxta.rules.RuleService;

/** The services and the collections that the tests share. */
final class Worlds {
    static final Juxta JUXTA = Pipeline.of(
            new Cover(),
            new Compass(),
            new Egenhofer(),
            new NineDlt(),
            new SeventeenDlt(),
            new GrowthMiner(),
            new TableReader());
    static final RuleService RULES = new RuleService(JUXTA);
    static final AuditService AUDITS = new AuditService(JUXTA, RULES);

    static final List<Choice> MODELS = List.of(
            Choice.of("cover+compass"),
            Choice.of("none"),
            Choice.of("9dlt"),
            Choice.of("17dlt").with("grid", 3),
            Choice.of("9dlt+compass"),
            Choice.of("egenhofer").with("tolerance", 1),
            Choice.of("egenhofer+9dlt").with("level", 3));

    private Worlds() {}

    static Job job() {
        return new Job(1, Progress.UNHEARD);
    }

    static Searcher searcher(SceneCollection scenes, Choice model, Optional<Radius> radius) {
        return new QueryService(JUXTA).open(scenes, model, radius, job());
    }

    static <T> T anyOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** A copy with other labels and shapes, whose images and objects come in the opposite order. */
    static SceneCollection reversed(
            SceneCollection scenes, BiFunction<Scene, Integer, String> label, BiFunction<Scene, Integer, Shape> shape) {
        SceneBuilder builder = new SceneBuilder();
        for (int at = scenes.sceneCount() - 1; at >= 0; at--) {
            Scene scene = scenes.scene(at);
            int copy = builder.scene(scene.id());
            scene.imageSize().ifPresent(size -> builder.size(copy, size.width(), size.height()));
            scene.descriptors().forEach((key, value) -> builder.descriptor(copy, key, value));
            for (int object = scene.size() - 1; object >= 0; object--) {
                int added = builder.add(copy, builder.label(label.apply(scene, object)), 0, shape.apply(scene, object));
                builder.textId(added, scene.objectId(object));
            }
        }
        return builder.build();
    }

    static SceneCollection reversed(SceneCollection scenes) {
        return reversed(scenes, Scene::labelName, Scene::shape);
    }

    /** One line for each image: its id, and then objects as {@code label:x,y,side}, whose ids count from 1. */
    static SceneCollection drawn(String... images) {
        SceneBuilder builder = new SceneBuilder();
        for (String image : images) {
            String[] words = image.split(" ", -1);
            int scene = builder.scene(words[0]);
            for (int at = 1; at < words.length; at++) {
                String[] parts = words[at].split("[:,=]", -1);
                if (parts.length == 2) {
                    builder.descriptor(scene, parts[0], parts[1]);
                } else {
                    builder.add(
                            scene,
                            builder.label(parts[0]),
                            at,
                            square(
                                    Double.parseDouble(parts[1]),
                                    Double.parseDouble(parts[2]),
                                    Double.parseDouble(parts[3])));
                }
            }
        }
        return builder.build();
    }

    static Box square(double x, double y, double side) {
        return new Box(x, y, x + side, y + side);
    }

    /**
     * Images with something for each form of rule: ties within persons, who mostly wear hats; pairs of cells, side by
     * side where the kind is sick; stones that keep off each other; and more dust with age.
     */
    static SceneCollection planted(long seed, int images) {
        Random random = new Random(seed);
        SceneBuilder builder = new SceneBuilder();
        for (int image = 0; image < images; image++) {
            int scene = builder.scene("s" + image);
            builder.size(scene, 1000, 1000);
            Pen pen = new Pen(builder, scene, random);
            boolean sick = random.nextBoolean();
            int age = random.nextInt(20, 80);
            builder.descriptor(scene, "kind", image % 17 == 0 ? "NA" : sick ? "sick" : "very well");
            builder.descriptor(scene, "age", Integer.toString(age));
            if (random.nextBoolean()) {
                Box person = pen.anywhere("person", 200);
                pen.inside("bow tie", person, 0.9);
                pen.inside("hat", person, 0.8);
                pen.inside("stone", square(person.minX() < 400 ? 800 : 0, person.minY(), 200), 1);
            } else {
                List.of("stone", "tree", "lake", "hut").forEach(label -> pen.anywhere(label, 300));
            }
            Box cell = pen.anywhere("cell", 30);
            pen.inside("cell", square(cell.minX() + 60, cell.minY(), 25), sick ? 1 : 0);
            for (int dust = age / 15 + random.nextInt(2); dust > 0; dust--) {
                pen.anywhere("dust", 5);
            }
        }
        return builder.build();
    }

    /** Points. Nearly every B cell has a Th on its right, and half have a Tc below. A hub has an x and a y or neither, and a fork one of them. Fat comes in pairs. */
    static SceneCollection tissue(int images, int spots) {
        Random random = new Random(1);
        SceneBuilder builder = new SceneBuilder();
        for (int image = 0; image < images; image++) {
            Pen pen = new Pen(builder, builder.scene("t" + image), random);
            for (int spot = 0; spot < spots; spot++) {
                Box b = pen.anywhere("B", 0);
                pen.add("Th", Box.point(b.minX() + (spot % 20 == 0 ? 90 : 6), b.minY()));
                if (spot % 2 == 0 && image > 0) {
                    pen.add("Tc", Box.point(b.minX(), b.minY() + 6));
                }
                Box hub = pen.anywhere("hub", 0);
                Box fork = pen.anywhere("fork", 0);
                List<String> both = List.of("x", "y");
                both.subList(0, spot % 2 * 2).forEach(label -> pen.add(label, Box.point(hub.minX(), hub.minY() + 4)));
                pen.add(both.get(spot % 2), Box.point(fork.minX(), fork.minY() + 4));
                Box fat = pen.anywhere("fat", 0);
                pen.add("fat", Box.point(fat.minX(), fat.minY() + 5));
            }
        }
        return builder.build();
    }

    private static final class Pen {
        private final SceneBuilder builder;
        private final int scene;
        private final Random random;
        private int id;

        Pen(SceneBuilder builder, int scene, Random random) {
            this.builder = builder;
            this.scene = scene;
            this.random = random;
        }

        Box anywhere(String label, double side) {
            return add(label, square(random.nextDouble(1000 - side), random.nextDouble(1000 - side), side));
        }

        void inside(String label, Box box, double chance) {
            if (random.nextDouble() < chance) {
                double room = box.width() - 20;
                add(label, square(box.minX() + random.nextDouble(room), box.minY() + random.nextDouble(room), 20));
            } else {
                anywhere(label, 20);
            }
        }

        Box add(String label, Box box) {
            builder.add(scene, builder.label(label), ++id, box);
            return box;
        }
    }
}
