package org.juxta.rules.descriptor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.World;

/** Shares of seeded runs. Each is printed; {@code -Djuxta.runs=200} gives those of the manual. */
class DescriptorRatesTest {
    private static final int RUNS = Integer.getInteger("juxta.runs", 10);
    private static final RuleQuery DEFAULT = RuleQuery.DEFAULT;
    private static final RuleQuery TARGET = DEFAULT.withTarget("diagnosis");

    /** A rate of 5% exceeds it in one set of runs out of a hundred or so. */
    private static final double FEW = 0.05 + 2 * Math.sqrt(0.05 * 0.95 / RUNS);

    private static double share(String what, LongPredicate run) {
        double share = (double) LongStream.range(0, RUNS).filter(run).count() / RUNS;
        System.out.printf(Locale.ROOT, "%s: %.1f%% of %d runs%n", what, 100 * share, RUNS);
        return share;
    }

    private static double finds(String what, RuleQuery query, LongFunction<SceneCollection> cohort) {
        return share(what, seed -> !Clinic.findings(cohort.apply(seed), query).isEmpty());
    }

    private static double leads(String what, RuleQuery query, LongFunction<SceneCollection> cohort) {
        return share(what, seed -> World.texts(cohort.apply(seed), query).indexOf(Clinic.PLANTED) == 0);
    }

    @Test
    void thePlantedRuleComesFirst() {
        assertThat(List.of(
                        leads(
                                "planted",
                                DEFAULT,
                                seed -> Clinic.planted(seed, 60, 1, 0).images()),
                        leads(
                                "planted, cases have more",
                                DEFAULT,
                                seed -> Clinic.planted(seed, 100, 1, 2).images()),
                        leads(
                                "planted, target",
                                TARGET,
                                seed -> Clinic.planted(seed, 60, 1, 0).images()),
                        leads(
                                "planted, 10 against 10",
                                DEFAULT,
                                seed -> Clinic.planted(seed, 10, 20, 0).byPatient()),
                        leads(
                                "planted, 10 against 10, cases have more",
                                TARGET,
                                seed -> Clinic.planted(seed, 10, 20, 2).byPatient())))
                .allSatisfy(share -> assertThat(share).isGreaterThanOrEqualTo(0.9));
    }

    @Test
    void patientsThatDifferAreNoFinding() {
        assertThat(List.of(
                        finds(
                                "4 against 4",
                                DEFAULT,
                                seed -> Clinic.withoutEffect(seed, 4, 4).byPatient()),
                        finds(
                                "4 against 4, target",
                                TARGET,
                                seed -> Clinic.withoutEffect(seed, 4, 4).byPatient()),
                        finds(
                                "10 against 10",
                                TARGET,
                                seed -> Clinic.withoutEffect(seed, 10, 10).byPatient()),
                        finds(
                                "5 against 25",
                                TARGET,
                                seed -> Clinic.withoutEffect(seed, 5, 25).byPatient())))
                .allSatisfy(share -> assertThat(share).isLessThan(FEW));
    }

    @Test
    void aTestAcrossImagesTakesThemForOne() {
        assertThat(List.of(
                        finds(
                                "4 against 4, no unit",
                                DEFAULT,
                                seed -> Clinic.withoutEffect(seed, 4, 4).images()),
                        finds(
                                "4 against 4, target, no unit",
                                TARGET,
                                seed -> Clinic.withoutEffect(seed, 4, 4).images()),
                        finds(
                                "10 against 10, no unit",
                                TARGET,
                                seed -> Clinic.withoutEffect(seed, 10, 10).images())))
                .allSatisfy(share -> assertThat(share).isGreaterThan(FEW));
    }

    @Test
    void independentImagesGiveNoFinding() {
        assertThat(finds(
                        "images without an effect",
                        TARGET,
                        seed -> new Clinic(seed)
                                .patients(200, "glioma", 1, (clinic, habit) -> {
                                    clinic.asUsual(habit);
                                    clinic.world.clutter();
                                    clinic.describe("diagnosis", "type" + clinic.world.random.nextInt(3));
                                })
                                .images()))
                .isLessThan(FEW);
    }

    @Test
    void aDescriptorThatActsOnEachPatientInItsOwnWayIsNoFinding() {
        assertThat(finds(
                        "visits without a common effect",
                        DEFAULT.withTarget("visit"),
                        seed -> new Clinic(seed)
                                .patients(16, "glioma", 20, (clinic, habit) -> {
                                    boolean late = clinic.world.happens(0.5);
                                    clinic.describe("visit", late ? "late" : "early");
                                    clinic.pair(
                                            late == (habit.load() > 0.3)
                                                    ? habit.bearing()
                                                    : clinic.world.between(0, Math.PI));
                                })
                                .byPatient()))
                .isLessThan(FEW);
    }

    @Test
    void aFewCrowdedPatientsWithWaysOfTheirOwnAreNoArrangement() {
        LongFunction<SceneCollection> cohort = seed -> new Clinic(seed)
                .patients(6, "glioma", 20, (clinic, habit) -> {
                    clinic.asUsual(habit);
                    clinic.lesions(0, 3);
                })
                .patients(24, "meningioma", 10, Clinic::asUsual)
                .byPatient();
        assertThat(share(
                        "more lesions, 6 against 24, an arrangement",
                        seed -> Clinic.findings(cohort.apply(seed), TARGET).stream()
                                .anyMatch(Clinic::isArrangement)))
                .isLessThan(FEW);
    }

    @Test
    void moreObjectsAreNoArrangement() {
        for (int images : new int[] {1, 20}) {
            List<List<Rule>> runs = LongStream.range(0, RUNS)
                    .mapToObj(seed -> Clinic.findings(
                            Clinic.crowded(seed, images == 1 ? 200 : 10, images).byPatient(), TARGET))
                    .toList();
            assertThat(share(
                            "more lesions, " + images + " each, said so",
                            seed -> runs.get((int) seed).stream()
                                    .anyMatch(rule -> rule.sentence().contains("glioma have more lesion objects"))))
                    .isEqualTo(1);
            assertThat(share(
                            "more lesions, " + images + " each, an arrangement",
                            seed -> runs.get((int) seed).stream().anyMatch(Clinic::isArrangement)))
                    .isLessThan(FEW);
        }
    }
}
