package org.juxta.shell.command;

import java.util.Locale;
import java.util.Random;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;

/** A small seeded collection of street scenes. Some arrangements are planted, and the rest is left to chance. */
final class DemoScenes {
    static final String PLANTED = "ties within people, windows within houses, dogs left of people";

    private static final long SEED = 9;
    private static final int SCENES = 200;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;

    /** How often a planted arrangement holds. Real annotations have exceptions too. */
    private static final double REGULARITY = 0.92;

    private final Random random = new Random(SEED);
    private final SceneBuilder builder = new SceneBuilder();
    private int scene;
    private int objects;

    private DemoScenes() {}

    static SceneCollection make() {
        DemoScenes demo = new DemoScenes();
        for (int number = 1; number <= SCENES; number++) {
            demo.street(number);
        }
        return demo.builder.build();
    }

    private void street(int number) {
        scene = builder.scene(String.format(Locale.ROOT, "street-%03d.png", number));
        builder.size(scene, WIDTH, HEIGHT);
        if (chance(0.8)) {
            Box person = add("person", anywhere(50, 140));
            if (chance(0.6)) {
                plant("tie", box(person.centreX() - 5 + random.nextInt(-4, 5), person.minY() + 30, 10, 35));
            }
            if (chance(0.4)) {
                plant(
                        "dog",
                        box(person.minX() - random.nextInt(65, 110), person.minY() + random.nextInt(35, 70), 55, 40));
            }
        }
        if (chance(0.6)) {
            Box house = add("house", anywhere(200, 160));
            for (int windows = random.nextInt(1, 4); windows > 0; windows--) {
                plant(
                        "window",
                        box(house.minX() + random.nextInt(5, 165), house.minY() + random.nextInt(5, 125), 30, 30));
            }
        }
        for (int birds = random.nextInt(3); birds > 0; birds--) {
            add("bird", anywhere(20, 15));
        }
    }

    private void plant(String label, Box usualPlace) {
        add(label, chance(REGULARITY) ? usualPlace : anywhere((int) usualPlace.width(), (int) usualPlace.height()));
    }

    private Box add(String label, Box box) {
        builder.add(scene, builder.label(label), ++objects, box);
        return box;
    }

    /** The margin leaves room for a dog at the left. */
    private Box anywhere(int width, int height) {
        return box(random.nextInt(110, WIDTH - width), random.nextInt(HEIGHT - height), width, height);
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    private static Box box(double x, double y, int width, int height) {
        return new Box(x, y, x + width, y + height);
    }
}
