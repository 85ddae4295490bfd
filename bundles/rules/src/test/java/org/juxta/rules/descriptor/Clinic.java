package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.juxta.api.Job;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.RuleService;
import org.juxta.rules.World;

/** A seeded cohort of patients with a diagnosis, each with some images of lesions. */
final class Clinic {
    static final String PLANTED = "a:lesion beside b:lesion => diagnosis=glioma";

    final World world;
    private final List<Map<String, String>> descriptors = new ArrayList<>();
    private int patients;

    /** What sets a patient apart from the next, whatever the diagnosis. */
    record Habit(double bearing, double loyalty, double load) {}

    Clinic(long seed) {
        world = new World(seed);
    }

    Clinic patients(int count, String diagnosis, int images, BiConsumer<Clinic, Habit> filler) {
        for (int i = 0; i < count; i++, patients++) {
            Habit habit = new Habit(world.between(0, Math.PI), world.between(0, 0.8), world.between(0, 0.6));
            for (int image = 0; image < images; image++) {
                world.newScene();
                descriptors.add(new HashMap<>(Map.of("patient", "p" + patients, "diagnosis", diagnosis)));
                filler.accept(this, habit);
            }
        }
        return this;
    }

    /** Gives the last image a descriptor. */
    void describe(String key, String value) {
        descriptors.get(descriptors.size() - 1).put(key, value);
    }

    void scatter(String label, int count) {
        world.times(count, () -> world.add(label, world.between(0, World.SIDE), world.between(0, World.SIDE), 30));
    }

    void lesions(int least, int most) {
        scatter("lesion", world.random.nextInt(least, most + 1));
    }

    /** Two lesions on a line of about this bearing, where 0 is side by side. */
    void pair(double bearing) {
        double x = world.between(300, 700);
        double y = world.between(300, 700);
        double reach = world.between(40, 280);
        double angle = bearing + world.near(0.08);
        world.add("lesion", x - reach * Math.cos(angle), y - reach * Math.sin(angle), 30);
        world.add("lesion", x + reach * Math.cos(angle), y + reach * Math.sin(angle), 30);
    }

    /** A pair that often lies the patient's way, and as many more lesions as the patient tends to. */
    void asUsual(Habit habit) {
        pair(world.happens(habit.loyalty()) ? habit.bearing() : world.between(0, Math.PI));
        world.times(2, () -> scatter("lesion", world.happens(habit.load()) ? 1 : 0));
    }

    SceneCollection images() {
        SceneCollection scenes = world.build();
        for (String key :
                descriptors.stream().flatMap(all -> all.keySet().stream()).collect(Collectors.toSet())) {
            scenes = scenes.withDescriptor(
                    key,
                    scenes.scenes().stream()
                            .map(scene -> descriptors
                                    .get(Integer.parseInt(scene.id().substring(1)))
                                    .get(key))
                            .toArray(String[]::new));
        }
        return scenes;
    }

    SceneCollection byPatient() {
        return images().withUnit("patient");
    }

    /** The cases have a pair side by side and up to {@code more} lesions more than the controls, who have 2 or 3. */
    static Clinic planted(long seed, int patients, int images, int more) {
        return new Clinic(seed)
                .patients(patients, "glioma", images, (clinic, habit) -> {
                    clinic.pair(0);
                    clinic.lesions(0, 1 + more);
                })
                .patients(patients, "meningioma", images, (clinic, habit) -> clinic.lesions(2, 3));
    }

    /** Patients differ among themselves, and the diagnosis has no part in it. */
    static Clinic withoutEffect(long seed, int cases, int controls) {
        return new Clinic(seed)
                .patients(cases, "glioma", 20, Clinic::asUsual)
                .patients(controls, "meningioma", 20, Clinic::asUsual);
    }

    /** The cases have more lesions, lying anywhere. */
    static Clinic crowded(long seed, int patients, int images) {
        return new Clinic(seed)
                .patients(patients, "glioma", images, (clinic, habit) -> clinic.lesions(2, 7))
                .patients(patients, "meningioma", images, (clinic, habit) -> clinic.lesions(1, 4));
    }

    /** The rules that mention a descriptor. */
    static List<Rule> findings(SceneCollection scenes, RuleQuery query) {
        return World.mine(scenes, query.withTop(RuleQuery.ALL)).stream()
                .filter(rule -> rule.evidence().nullModel().startsWith("descriptor"))
                .toList();
    }

    static List<String> texts(SceneCollection scenes, RuleQuery query) {
        return findings(scenes, query).stream().map(Rule::text).toList();
    }

    static boolean isArrangement(Rule rule) {
        return rule.evidence().nullModel().contains("number of objects");
    }

    static List<String> notes(SceneCollection scenes, RuleQuery query) {
        try (Job job = new Job()) {
            new RuleService(World.JUXTA).search(scenes, query, job);
            return job.notes();
        }
    }
}
