package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;

class PlantedRulesTest {
    @Test
    void aRuleOfFewImagesSurvivesThePilotsOfManySettings() {
        World world = new World(1)
                .scenes(500, scene -> scene.times(6, () -> scene.anywhere("thing" + scene.random.nextInt(30))))
                .scenes(15, scene -> {
                    Box cup = scene.anywhere("cup");
                    scene.add("spoon", cup.centreX() + scene.near(4), cup.centreY() + scene.near(4), 10);
                });
        assertThat(World.texts(world.build(), RuleQuery.DEFAULT.withMaxSize(2)))
                .singleElement()
                .isIn("spoon within cup", "cup around spoon");
    }

    private static final int SEEDS = Integer.getInteger("juxta.runs", 2);

    /** Ties on nine persons in ten of those who have one, among bystanders. */
    static void dressed(World scene) {
        Box person = scene.add("person", scene.between(150, 850), scene.between(150, 850), 250);
        if (scene.happens(0.9)) {
            scene.add("tie", person.centreX() + scene.between(-90, 90), person.centreY() + scene.between(-90, 90), 30);
        } else {
            scene.anywhere("tie");
        }
        scene.times(scene.random.nextInt(3), () -> scene.anywhere("person"));
    }

    /** A fork left of the plate and a glass above it, or else all three anywhere. */
    static void laid(World scene) {
        Box plate = scene.add("plate", scene.between(250, 750), scene.between(250, 750), 60);
        if (scene.happens(0.6)) {
            scene.add("fork", plate.centreX() - scene.between(80, 240), plate.centreY() + scene.near(10), 40);
            scene.add("glass", plate.centreX() + scene.near(10), plate.centreY() - scene.between(80, 240), 40);
        } else {
            scene.anywhere("fork");
            scene.anywhere("glass");
        }
    }

    @Test
    void aPairComesFirstAndOnce() {
        comesFirst(100, PlantedRulesTest::dressed, "tie within person");
        assertThat(World.mine(
                        cluttered(0, 100, PlantedRulesTest::dressed).build(), RuleQuery.DEFAULT.withTop(RuleQuery.ALL)))
                .singleElement()
                .satisfies(rule -> {
                    assertThat(rule.kind()).isEqualTo(Rule.Kind.OBJECT);
                    assertThat(rule.labels()).containsExactly("tie", "person");
                    assertThat(rule.condition()).isEqualTo("images with a person");
                });
    }

    @Test
    void bothSidesAreBesideAndOneSideIsNot() {
        comesFirst(100, scene -> partner(scene, scene.happens(0.5) ? 1 : -1), "cup beside plate", "plate beside cup");
        comesFirst(100, scene -> partner(scene, 1), "cup right-of plate", "plate left-of cup");
    }

    @Test
    void avoidanceSaysNone() {
        comesFirst(
                150,
                scene -> {
                    Box pond = scene.add("pond", scene.between(300, 700), scene.between(300, 700), 500);
                    double x;
                    double y;
                    do {
                        x = scene.between(0, 1000);
                        y = scene.between(0, 1000);
                    } while (Math.max(Math.abs(x - pond.centreX()), Math.abs(y - pond.centreY())) < 280);
                    scene.add("cat", x, y, 50);
                },
                "cat, not cat intersects pond",
                "pond, not pond intersects cat");
    }

    @Test
    void aTripleComesFirst() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Rule first = World.mine(cluttered(seed, 200, PlantedRulesTest::laid).build(), RuleQuery.DEFAULT)
                    .get(0);
            assertThat(first.labels()).as(first.text()).containsExactlyInAnyOrder("plate", "fork", "glass");
        }
    }

    @Test
    void twoPairsThatHoldIndependentlyMakeNoTriple() {
        List<Rule> rules = World.mine(
                cluttered(0, 300, scene -> {
                            Box plate = scene.add("plate", scene.between(250, 750), scene.between(250, 750), 200);
                            for (String label : List.of("egg", "ham")) {
                                if (scene.happens(0.6)) {
                                    scene.add(
                                            label,
                                            plate.centreX() + scene.near(30),
                                            plate.centreY() + scene.near(30),
                                            9);
                                } else {
                                    scene.anywhere(label);
                                }
                            }
                        })
                        .build(),
                RuleQuery.DEFAULT);
        assertThat(rules).hasSizeGreaterThan(1).allMatch(rule -> rule.labels().size() == 2);
    }

    @Test
    void twoThingsThatGoTogetherMakeNoTripleWithAThird() {
        World world = new World(0).scenes(400, scene -> {
            Box house = scene.anywhere("house");
            scene.add("window", house.centreX() + scene.near(3), house.centreY() + scene.near(3), 10);
            scene.anywhere("passer-by");
        });
        assertThat(World.mine(world.build(), RuleQuery.DEFAULT))
                .singleElement()
                .satisfies(rule -> assertThat(rule.labels()).containsExactlyInAnyOrder("house", "window"));
    }

    @Test
    void whatAThirdLabelPassesOnIsNoRuleOfItsOwn() {
        SceneCollection scenes = new World(0)
                .scenes(200, scene -> {
                    Box person = scene.add("person", scene.between(300, 800), scene.between(200, 800), 250);
                    scene.add(
                            "tie",
                            person.centreX() + scene.between(-90, 90),
                            person.centreY() + scene.between(-90, 90),
                            30);
                    scene.add("dog", person.centreX() - scene.between(170, 250), person.centreY() + scene.near(10), 50);
                })
                .build();
        RuleQuery pairs = RuleQuery.DEFAULT.withMaxSize(2);
        assertThat(World.mine(scenes, pairs))
                .hasSize(2)
                .allMatch(rule -> rule.labels().contains("person"));
        assertThat(World.mine(scenes, pairs.withMetaRules(new MetaRules(List.of(), List.of("person")))))
                .hasSize(1);
    }

    @Test
    void aSecondWordIsAddedWhereItHoldsAsOften() {
        comesFirst(
                150,
                scene -> {
                    Box person = scene.add("person", scene.between(200, 800), scene.between(200, 800), 250);
                    if (scene.happens(0.6)) {
                        scene.add("hat", person.centreX() + scene.near(5), person.minY(), 80);
                    }
                },
                "hat partly-over+above person");
    }

    @Test
    void fourObjectsAreFoundOnRequest() {
        SceneCollection scenes = new World(0)
                .scenes(150, scene -> {
                    Box hub = scene.add("hub", scene.between(250, 750), scene.between(250, 750), 60);
                    if (scene.happens(0.5)) {
                        scene.add("x", hub.centreX() - 150, hub.centreY(), 40);
                        scene.add("y", hub.centreX() + 150, hub.centreY(), 40);
                        scene.add("z", hub.centreX(), hub.centreY() - 150, 40);
                    } else {
                        List.of("x", "y", "z").forEach(scene::anywhere);
                    }
                })
                .build();
        for (int size = 2; size <= 4; size++) {
            assertThat(World.mine(scenes, RuleQuery.DEFAULT.withMaxSize(size)).stream()
                            .mapToInt(rule -> rule.labels().size())
                            .max())
                    .hasValue(size);
        }
    }

    @Test
    void oneLesionImpliesASecondBesideIt() {
        comesFirst(
                200,
                scene -> {
                    if (scene.happens(0.5)) {
                        Box first = scene.add("lesion", scene.between(0, 800), scene.between(0, 1000), 40);
                        if (scene.happens(0.9)) {
                            scene.add("lesion", first.centreX() + scene.between(60, 200), first.centreY(), 40);
                        }
                    }
                },
                "a:lesion => a beside b:lesion");
    }

    @Test
    void anImageRuleSpeaksWhereOneAnchorOfManyTakesPart() {
        comesFirst(
                100,
                scene -> {
                    Box house = scene.add("house", scene.between(0, 1000), scene.between(0, 1000), 60);
                    scene.add("flag", house.centreX() + scene.near(5), house.centreY() + scene.near(5), 8);
                    for (int i = 0; i < 3; i++) {
                        scene.add("house", scene.between(0, 1000), scene.between(0, 1000), 60);
                        scene.add("flag", scene.between(0, 1000), scene.between(0, 1000), 8);
                    }
                },
                "flag => flag within house",
                "house => house around flag",
                "flag => flag intersects house",
                "house => house intersects flag");
    }

    @Test
    void labelsAloneAreMinedWhereObjectsArePoints() {
        World world = new World(0).scenes(800, scene -> {
            List<String> bought = List.of("bread", "eggs", "flour", "jam", "salt", "tea", "rice", "oil").stream()
                    .filter(unused -> scene.happens(0.4))
                    .toList();
            bought.forEach(item -> scene.add(item, 0, 0, 0));
            if (scene.happens(bought.containsAll(List.of("eggs", "flour")) ? 0.95 : 0.05)) {
                scene.add("milk", 0, 0, 0);
            }
        });
        assertThat(world.texts()).first().isIn("eggs, flour => milk", "eggs, milk => flour", "flour, milk => eggs");
        assertThat(world.texts()).noneMatch(text -> text.matches(".*(bread|jam|salt|tea|rice|oil).*"));
    }

    @Test
    void aRuleThatEveryUnitShowsSurvivesUnits() {
        World world = new World(0).units(10, patient -> patient.times(8, () -> dressed(patient.newScene())));
        assertThat(World.mine(world.buildWithUnits(), RuleQuery.DEFAULT))
                .first()
                .satisfies(rule -> {
                    assertThat(rule.text()).isEqualTo("tie within person");
                    assertThat(rule.evidence().witnesses()).isEqualTo(10);
                });
    }

    @Test
    void polygonsAndOtherModelsServeToo() {
        SceneCollection scenes = new World(0)
                .scenes(40, PlantedRulesTest::dressed)
                .reshaped(PlantedRulesTest::clipped)
                .build();
        assertThat(World.texts(scenes, RuleQuery.DEFAULT)).first().isEqualTo("tie within person");
        assertThat(World.texts(scenes, RuleQuery.DEFAULT.withModel(Choice.of("egenhofer"))))
                .containsExactly("tie inside person");
    }

    /** The box without its top left corner. */
    private static Shape clipped(Shape shape) {
        Box box = shape.bounds();
        double cut = box.width() / 10;
        double[] ring = {
            box.minX() + cut,
            box.minY(),
            box.maxX(),
            box.minY(),
            box.maxX(),
            box.maxY(),
            box.minX(),
            box.maxY(),
            box.minX(),
            box.minY() + cut,
            box.minX() + cut,
            box.minY()
        };
        return new Region(new double[][][] {{ring}});
    }

    private static void partner(World scene, int side) {
        Box plate = scene.add("plate", scene.between(200, 800), scene.between(0, 1000), 50);
        scene.add("cup", plate.centreX() + side * scene.between(80, 200), plate.centreY() + scene.near(10), 50);
    }

    static World cluttered(long seed, int scenes, Consumer<World> planter) {
        return new World(seed).scenes(scenes, planter.andThen(World::clutter));
    }

    private static void comesFirst(int scenes, Consumer<World> planter, String... spellings) {
        for (int seed = 0; seed < SEEDS; seed++) {
            assertThat(cluttered(seed, scenes, planter).texts()).first().isIn(List.of(spellings));
        }
    }
}
