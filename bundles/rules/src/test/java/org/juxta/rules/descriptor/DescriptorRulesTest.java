package org.juxta.rules.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.RuleService;
import org.juxta.rules.World;

class DescriptorRulesTest {
    private static final RuleQuery DEFAULT = RuleQuery.DEFAULT;
    private static final RuleQuery TARGET = DEFAULT.withTarget("diagnosis");

    private static Clinic twoGroups(int size, Consumer<Clinic> cases, Consumer<Clinic> controls) {
        return new Clinic(1)
                .patients(size, "glioma", 1, (clinic, habit) -> cases.accept(clinic))
                .patients(size, "control", 1, (clinic, habit) -> controls.accept(clinic));
    }

    @Test
    void oneFindingIsOneLine() {
        assertThat(Clinic.texts(Clinic.planted(1, 300, 1, 0).images(), DEFAULT)).containsExactly(Clinic.PLANTED);
        SceneCollection stacked = twoGroups(40, clinic -> clinic.pair(0), clinic -> clinic.pair(Math.PI / 2))
                .images();
        assertThat(Clinic.texts(stacked, DEFAULT)).containsExactly(Clinic.PLANTED);
    }

    @Test
    void nestedShapesAreToldByTheirContactAndNotByAHairOfDirection() {
        SceneCollection scenes = twoGroups(40, clinic -> cell(clinic, 0.2, 0), clinic -> cell(clinic, 0, 300))
                .images();
        assertThat(World.texts(scenes, TARGET)).containsExactly("cell around nucleus => diagnosis=glioma");
    }

    private static void cell(Clinic clinic, double dx, double dy) {
        clinic.world.add("cell", 500, 500, 100);
        clinic.world.add("nucleus", 500 + dx, 500 + dy, 30);
    }

    @Test
    void eachOfSeveralValuesKeepsItsOwnArrangement() {
        SceneCollection scenes = twoGroups(80, clinic -> clinic.pair(0), clinic -> clinic.lesions(2, 2))
                .patients(80, "lymphoma", 1, (clinic, habit) -> clinic.pair(Math.PI / 2))
                .images();
        assertThat(Clinic.texts(scenes, DEFAULT))
                .containsExactlyInAnyOrder(Clinic.PLANTED, "a:lesion above b:lesion => diagnosis=lymphoma");
    }

    @Test
    void aRareValueImpliesItsPatternUnlessItIsTheTarget() {
        SceneCollection scenes = new Clinic(1)
                .patients(25, "glioma", 1, (clinic, habit) -> clinic.pair(0))
                .patients(300, "control", 1, (clinic, habit) -> clinic.lesions(2, 2))
                .images();
        assertThat(Clinic.texts(scenes, DEFAULT)).containsExactly("diagnosis=glioma => a:lesion beside b:lesion");
        assertThat(World.texts(scenes, TARGET)).containsExactly(Clinic.PLANTED);
    }

    @Test
    void anArrangementOfThreeIsFoundWhereItsPairsSayNothing() {
        SceneCollection scenes = twoGroups(60, clinic -> cysts(clinic, true), clinic -> cysts(clinic, false))
                .images();
        assertThat(Clinic.texts(scenes, TARGET))
                .first()
                .isEqualTo("cyst around lesion, cyst around vessel => diagnosis=glioma");
        assertThat(Clinic.findings(scenes, TARGET.withMaxSize(2))).isEmpty();
    }

    /** Two cysts, one of them around a lesion, and a vessel within that cyst or the other. */
    private static void cysts(Clinic clinic, boolean together) {
        World world = clinic.world;
        double bearing = world.between(0, 2 * Math.PI);
        Box first = world.add("cyst", 500, 500, 200);
        Box second = world.add("cyst", 500 + 380 * Math.cos(bearing), 500 + 380 * Math.sin(bearing), 200);
        Box host = together ? first : second;
        world.add("lesion", 500 + world.between(-80, 80), 500 + world.between(-80, 80), 2);
        world.add("vessel", host.centreX() + world.between(-80, 80), host.centreY() + world.between(-80, 80), 2);
    }

    @Test
    void moreOfOneLabelIsSaidOfThatLabel() {
        SceneCollection scenes = twoGroups(
                        80, clinic -> withVessels(clinic, 9, 14, 4), clinic -> withVessels(clinic, 4, 8, 4))
                .images();
        assertThat(Clinic.texts(scenes, TARGET)).containsExactly("lesion>=9 => diagnosis=glioma");
        assertThat(Clinic.notes(scenes, TARGET))
                .anyMatch(note -> note.startsWith("images with diagnosis=glioma have more lesion objects, 11."));
    }

    @Test
    void moreOfEverythingIsOneRule() {
        Consumer<Clinic> some =
                clinic -> clinic.world.times(6, () -> clinic.scatter("cell" + clinic.world.random.nextInt(4), 1));
        assertThat(Clinic.texts(twoGroups(80, some.andThen(some), some).images(), TARGET.withModel(Choice.of("none"))))
                .containsExactly("*>=12 => diagnosis=glioma");
    }

    private static void withVessels(Clinic clinic, int least, int most, int vessels) {
        clinic.lesions(least, most);
        clinic.scatter("vessel", clinic.world.random.nextInt(vessels));
    }

    @Test
    void aSmallCountIsSpeltOut() {
        SceneCollection scenes = twoGroups(30, clinic -> clinic.lesions(2, 2), clinic -> clinic.lesions(0, 1))
                .images();
        assertThat(Clinic.texts(scenes, DEFAULT)).containsExactly("a:lesion, b:lesion => diagnosis=glioma");
        assertThat(Clinic.texts(scenes, DEFAULT.withMaxSize(1))).containsExactly("lesion>=2 => diagnosis=glioma");
    }

    @Test
    void labelsThatTellOnlyTogetherAreABag() {
        SceneCollection scenes = twoGroups(
                        80,
                        clinic -> (clinic.world.happens(0.5) ? List.of("cyst", "lesion") : List.<String>of())
                                .forEach(label -> clinic.scatter(label, 1)),
                        clinic -> clinic.scatter(clinic.world.happens(0.5) ? "cyst" : "lesion", 1))
                .images();
        assertThat(Clinic.texts(scenes, DEFAULT.withModel(Choice.of("none"))))
                .containsExactly("cyst, lesion => diagnosis=glioma");
    }

    @Test
    void aDescriptorThatVariesWithinPatientsIsComparedWithinThem() {
        SceneCollection scenes = new Clinic(1)
                .patients(16, "glioma", 12, (clinic, habit) -> {
                    boolean late = clinic.world.happens(0.5);
                    clinic.describe("visit", late ? "late" : "early");
                    clinic.pair(late ? 0 : clinic.world.between(0, Math.PI));
                })
                .byPatient();
        assertThat(Clinic.findings(scenes, DEFAULT)).singleElement().satisfies(rule -> {
            assertThat(rule.text()).isEqualTo("a:lesion beside b:lesion => visit=late");
            assertThat(rule.evidence().pValue()).isCloseTo(Math.pow(0.5, 16), withinPercentage(1e-6));
        });
    }

    @Test
    void tooFewUnitsAreNamedInTheSummary() {
        SceneCollection few = Clinic.planted(1, 4, 20, 0).byPatient();
        assertThat(Clinic.findings(few, DEFAULT)).isEmpty();
        assertThat(Clinic.notes(few, DEFAULT))
                .anyMatch(note -> note.startsWith("too few units for any finding about diagnosis"));
        assertThat(Clinic.notes(Clinic.planted(1, 10, 5, 0).byPatient(), DEFAULT))
                .noneMatch(note -> note.contains("too few"));
    }

    @Test
    void aCohortTooSmallForArrangementsCanStillShowAbundance() {
        SceneCollection scenes = new Clinic(1)
                .patients(5, "glioma", 20, (clinic, habit) -> clinic.lesions(3, 6))
                .patients(4, "control", 20, (clinic, habit) -> clinic.lesions(1, 3))
                .byPatient();
        assertThat(Clinic.findings(scenes, TARGET))
                .singleElement()
                .satisfies(rule -> assertThat(rule.evidence().pValue()).isCloseTo(1 / 126.0, within(1e-12)));
        assertThat(Clinic.notes(scenes, TARGET))
                .contains("too few units to link an arrangement to diagnosis (9 units, 2 values)");
    }

    @Test
    void idsAndRepeatsAreNotMined() {
        int[] serial = {0};
        Consumer<Clinic> numbered = clinic -> {
            clinic.describe("scan", Integer.toString(++serial[0]));
            clinic.describe("code", serial[0] > 60 ? "1" : "2");
            clinic.describe("studyId", Integer.toString(serial[0] / 10));
        };
        SceneCollection scenes = twoGroups(
                        60,
                        numbered.andThen(clinic -> clinic.pair(0)),
                        numbered.andThen(clinic -> clinic.lesions(2, 2)))
                .images();
        assertThat(Clinic.texts(scenes, DEFAULT)).containsExactly(Clinic.PLANTED);
        assertThat(Clinic.notes(scenes, DEFAULT))
                .contains(
                        "taken for ids, and not mined: patient, scan, studyId",
                        "code groups the images as diagnosis does, and is not mined");
        assertThat(Clinic.texts(scenes, DEFAULT.withTarget("code")))
                .containsExactly("a:lesion beside b:lesion => code=2");
        assertThat(Clinic.notes(Clinic.planted(1, 4, 5, 0).images(), DEFAULT))
                .anyMatch(note -> note.endsWith("give --unit patient"));
    }

    @Test
    void theQueryNarrowsTheSearch() {
        SceneCollection scenes = twoGroups(
                        100,
                        clinic -> {
                            clinic.pair(0);
                            clinic.scatter("cyst", 1);
                        },
                        clinic -> clinic.lesions(2, 2))
                .images();
        String cyst = "cyst => diagnosis=glioma";
        assertThat(World.texts(scenes, TARGET)).containsExactlyInAnyOrder(Clinic.PLANTED, cyst);
        assertThat(Clinic.texts(scenes, only(List.of("cyst"), List.of()))).containsExactly(cyst);
        assertThat(Clinic.texts(scenes, only(List.of("beside"), List.of()))).containsExactly(Clinic.PLANTED);
        assertThat(Clinic.texts(scenes, only(List.of(), List.of("lesion")))).containsExactly(cyst);
        assertThat(Clinic.texts(scenes, only(List.of(), List.of("beside"))))
                .contains(cyst)
                .noneMatch(text -> text.matches(".* (beside|left-of|right-of) .*"));
        assertThat(Clinic.texts(scenes, TARGET.withMaxSize(1))).containsExactly(cyst);
        assertThat(Clinic.texts(scenes, TARGET.withMinConfidence(0.95)))
                .contains(cyst)
                .doesNotContain(Clinic.PLANTED);
        assertThat(Clinic.texts(scenes, TARGET.withMinSupport(Support.count(100))))
                .hasSize(2);
        assertThat(Clinic.texts(scenes, TARGET.withMinSupport(Support.count(101))))
                .isEmpty();
        assertThat(Clinic.texts(scenes, DEFAULT.withKind(Rule.Kind.OBJECT))).isEmpty();
    }

    private static RuleQuery only(List<String> require, List<String> exclude) {
        return TARGET.withMetaRules(new MetaRules(require, exclude));
    }

    @Test
    void aWrongTargetIsRefused() {
        SceneCollection scenes = Clinic.planted(1, 3, 2, 0).byPatient();
        assertThatThrownBy(() -> World.mine(scenes, DEFAULT.withTarget("diagnose")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("diagnosis");
        assertThatThrownBy(() -> World.mine(scenes, DEFAULT.withTarget("patient")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("unit");
    }

    @Test
    void neitherRowOrderNorThreadsChangeAnything() {
        Clinic clinic = new Clinic(1)
                .patients(14, "glioma", 8, (own, habit) -> {
                    own.pair(0);
                    own.world.clutter();
                    own.world.clutter();
                })
                .patients(14, "control", 8, (own, habit) -> {
                    own.lesions(2, 2);
                    own.world.clutter();
                });
        List<Rule> alone = mine(clinic.byPatient(), 1);
        clinic.world.shuffled();
        assertThat(alone).hasSizeGreaterThan(1).isEqualTo(mine(clinic.byPatient(), 5));
    }

    private static List<Rule> mine(SceneCollection scenes, int threads) {
        try (Job job = new Job(threads, Progress.UNHEARD)) {
            return new RuleService(World.JUXTA)
                    .search(scenes, TARGET.withFdr(0.5), job)
                    .rules();
        }
    }
}
