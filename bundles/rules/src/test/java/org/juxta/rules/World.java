package org.juxta.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;
import org.juxta.engine.Pipeline;
import org.juxta.relation.compass.Compass;
import org.juxta.relation.cover.Cover;
import org.juxta.relation.egenhofer.Egenhofer;

/** A seeded collection of square images, made scene by scene. */
public final class World {
    public static final int SIDE = 1000;
    public static final Juxta JUXTA = Pipeline.of(new Cover(), new Compass(), new Egenhofer());

    public final Random random;
    private final List<Row> rows = new ArrayList<>();
    private final List<Integer> unitOfScene = new ArrayList<>();
    private int unit;

    private record Row(int scene, String label, Shape shape) {}

    public World(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** Adds scenes, each a unit of its own. */
    public World scenes(int count, Consumer<World> filler) {
        return units(count, world -> filler.accept(world.newScene()));
    }

    /** Adds units, whose filler opens their scenes. */
    World units(int count, Consumer<World> filler) {
        for (int i = 0; i < count; i++, unit++) {
            filler.accept(this);
        }
        return this;
    }

    public World newScene() {
        unitOfScene.add(unit);
        return this;
    }

    /** Adds a scene that repeats the last but for a tremor. */
    void nextFrame() {
        int last = unitOfScene.size() - 1;
        List<Row> before = rows.stream().filter(row -> row.scene == last).toList();
        newScene();
        for (Row row : before) {
            Shape shape = row.shape;
            add(
                    row.label,
                    shape.centreX() + near(1),
                    shape.centreY() + near(1),
                    shape.bounds().width());
        }
    }

    /** Adds a square to the last scene. */
    public Box add(String label, double x, double y, double side) {
        Box box = new Box(x - side / 2, y - side / 2, x + side / 2, y + side / 2);
        rows.add(new Row(unitOfScene.size() - 1, label, box));
        return box;
    }

    public Box anywhere(String label) {
        return add(label, between(0, SIDE), between(0, SIDE), between(40, 200));
    }

    /** Adds up to five objects that have nothing to do with anything. */
    public void clutter() {
        times(random.nextInt(6), () -> anywhere("noise" + random.nextInt(3)));
    }

    public void times(int count, Runnable step) {
        for (int i = 0; i < count; i++) {
            step.run();
        }
    }

    public double between(double low, double high) {
        return random.nextDouble(low, high);
    }

    public double near(double deviation) {
        return random.nextGaussian() * deviation;
    }

    public boolean happens(double chance) {
        return random.nextDouble() < chance;
    }

    public World shuffled() {
        Collections.shuffle(rows, random);
        return this;
    }

    World reshaped(UnaryOperator<Shape> change) {
        rows.replaceAll(row -> new Row(row.scene, row.label, change.apply(row.shape)));
        return this;
    }

    public SceneCollection build() {
        SceneBuilder builder = new SceneBuilder();
        rows.forEach(row -> builder.add(builder.scene("s" + row.scene), builder.label(row.label), 0, row.shape));
        for (int scene = 0; scene < unitOfScene.size(); scene++) {
            builder.size(builder.scene("s" + scene), SIDE, SIDE);
        }
        return builder.build();
    }

    SceneCollection buildWithUnits() {
        SceneCollection scenes = build();
        String[] units = scenes.scenes().stream()
                .map(scene -> "u" + unitOfScene.get(Integer.parseInt(scene.id().substring(1))))
                .toArray(String[]::new);
        return scenes.withDescriptor("source", units).withUnit("source");
    }

    public static List<Rule> mine(SceneCollection scenes, RuleQuery query) {
        try (Job job = new Job()) {
            return new RuleService(JUXTA).search(scenes, query, job).rules();
        }
    }

    public static List<String> texts(SceneCollection scenes, RuleQuery query) {
        return mine(scenes, query).stream().map(Rule::text).toList();
    }

    List<String> texts() {
        return texts(build(), RuleQuery.DEFAULT);
    }
}
