package org.juxta.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.audit.Audit;
import org.juxta.api.audit.Convention;
import org.juxta.api.audit.Finding;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.geometry.Boxes;

class AuditTest {
    static final SceneCollection DELIVERY = Worlds.drawn(
            "a person:0,0,100 tie:10,10,10 tie:140,10,10 split=train",
            "b tie:0,0,10 split=test",
            "c person:0,0,100 person:1,0,100 car:10,10,10 split=train",
            "d split=NA");

    static Audit check(SceneCollection scenes, String text) {
        return Worlds.AUDITS.check(
                scenes,
                new RuleFile(Path.of("rules.txt"), text.lines().toList()),
                Choice.DEFAULT,
                Optional.empty(),
                Worlds.job());
    }

    static List<String> shown(Audit audit) {
        return audit.findings().stream()
                .map(finding -> subject(audit, finding) + " " + finding.reason())
                .toList();
    }

    static String subject(Audit audit, Finding finding) {
        Scene scene = audit.scenes().scene(finding.scene());
        return scene.id()
                + (finding.object().isPresent()
                        ? "#" + scene.objectId(finding.object().getAsInt())
                        : "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tie within person            | a#3 is within no person; person #1 is 40 away; 1 of 2 keep the rule
            tie => person                | b#1 the image has no person; 1 of 2 images keep the rule
            car, not car within person   | c#3 is within person #1; 0 of 1 keep the rule
            not car within person        | c#3 is within person #1; 0 of 1 keep the rule
            not car                      | c#3 no such object may be there; 0 of 1 keep the rule
            car, not person              | c#3 person #1 is ruled out; 0 of 1 keep the rule
            car within person, not b:person around car | c#3 person #1 is ruled out; 0 of 1 keep the rule
            tie within person, tie above-left person | a#3 nothing lies to it as the rule says; 1 of 2 keep the rule
            *>=1                         | d the image has no object; 3 of 4 images keep the rule
            split=test => person         | b the image has the left side, and not the right; 0 of 1 images keep the rule
            no duplicates                | c#2 shares 98% of their joint area with person #1
            """)
    void aTypedRuleFlagsWhatBreaksIt(String rule, String finding) {
        assertThat(shown(check(DELIVERY, rule))).containsExactly(finding);
    }

    @Test
    void anObjectIsListedOnceAndFarOnesFirst() {
        SceneCollection scenes = Worlds.drawn("a person:0,0,100 tie:101,10,10 tie:500,10,10 tie:9,9,9");
        Audit audit = check(scenes, "tie within person\ntie intersects person");
        assertThat(audit.findings()).map(finding -> subject(audit, finding)).containsExactly("a#3", "a#2");
    }

    private static SceneCollection dressed() {
        Random random = new Random(1);
        return Worlds.drawn(IntStream.range(0, 120)
                .mapToObj(image -> {
                    int x = random.nextInt(900);
                    int y = random.nextInt(900);
                    String person = " person:" + x + "," + y + ",100";
                    String tie = " tie:" + (x + (image == 7 ? 300 : 40)) + "," + (y + 30) + ",10";
                    String dog = " dog:" + random.nextInt(900) + "," + random.nextInt(900) + ",50";
                    return image
                            + (image == 8 ? tie + dog : image < 60 ? person + tie : dog + dog.replace("dog", "cat"))
                            + (image == 9 ? tie : "");
                })
                .toArray(String[]::new));
    }

    @Test
    void conventionsAreLearnedSavedAndCheckedAgain() {
        SceneCollection scenes = dressed();
        Audit audit = Worlds.AUDITS.learn(scenes, RuleQuery.DEFAULT, Worlds.job());
        assertThat(audit.conventions())
                .map(Convention::text)
                .contains("tie intersects person", "person intersects tie", "tie => person", "no duplicates");
        assertThat(audit.findings())
                .map(finding -> subject(audit, finding) + " " + finding.kind())
                .startsWith("9#3 DUPLICATE", "7#2 PLACEMENT", "7#1 PLACEMENT")
                .contains("8#1 MISSING")
                .hasSizeLessThan(6);
        assertThat(check(scenes, audit.ruleFile()).findings()).isEqualTo(audit.findings());

        Audit other = Worlds.AUDITS.learn(Worlds.reversed(scenes), RuleQuery.DEFAULT, new Job(3, Progress.UNHEARD));
        assertThat(shown(other)).isEqualTo(shown(audit));
        assertThat(other.ruleFile()).isEqualTo(audit.ruleFile());
    }

    /** Each image has a sign, and cars in the given number. */
    private static Audit streets(int images, IntUnaryOperator cars) {
        return Worlds.AUDITS.learn(
                Worlds.drawn(IntStream.range(0, images)
                        .mapToObj(image -> IntStream.range(1, 1 + cars.applyAsInt(image))
                                .mapToObj(car -> " car:" + 20 * car + ",0,5")
                                .collect(Collectors.joining("", image + " sign:0,0,5", "")))
                        .toArray(String[]::new)),
                RuleQuery.DEFAULT.withModel(Choice.of("none")),
                Worlds.job());
    }

    private static int successes(int trials, double chance, Random random) {
        return (int) random.doubles(trials).filter(draw -> draw < chance).count();
    }

    @Test
    void aPartnerWhoseNumbersTrailOffToNoneIsNotMissed() {
        Random random = new Random(1);
        List<IntUnaryOperator> laws = List.of(
                image -> successes(40, 0.1, random),
                image -> successes(60, 0.1, random),
                image -> random.nextInt(60),
                image -> (int) (-25 * Math.log(random.nextDouble())),
                image -> successes(image % 2 == 0 ? 30 : 200, 0.1, random));
        int runs = Integer.getInteger("juxta.runs", 10);
        long flagging = IntStream.range(0, runs * laws.size())
                .filter(run -> !streets(run / laws.size() % 2 == 0 ? 100 : 500, laws.get(run % laws.size()))
                        .findings()
                        .isEmpty())
                .count();
        if (System.getProperty("juxta.runs") != null) {
            System.out.println(flagging + " of " + runs * laws.size() + " runs flag an empty street");
        }
        assertThat(flagging).isLessThanOrEqualTo(runs * laws.size() / 50);
    }

    @Test
    void aPartnerThatComesInPlentyOrAlwaysSinglyIsMissed() {
        Random random = new Random(1);
        for (IntUnaryOperator usual : List.<IntUnaryOperator>of(image -> successes(40, 0.3, random), image -> 1)) {
            Audit audit = streets(300, image -> image % 100 == 7 ? 0 : usual.applyAsInt(image));
            assertThat(audit.findings())
                    .map(finding -> subject(audit, finding))
                    .containsExactly("7#1", "107#1", "207#1");
            assertThat(streets(300, usual).conventions()).map(Convention::text).contains("sign => car");
        }
    }

    @Test
    void aLargeCollectionIsTestedOnASampleAndCheckedInFull() {
        SceneCollection scenes = Worlds.drawn(IntStream.range(0, 6_000)
                .mapToObj(image -> image + " person:" + image % 89 * 10 + ",0,20 tie:" + image % 89 * 10 + ","
                        + (image % 100 == 0 ? 50 : 5) + ",5")
                .toArray(String[]::new));
        assertThat(Worlds.AUDITS.learn(scenes, RuleQuery.DEFAULT, Worlds.job()).conventions())
                .map(rule -> rule.text() + " " + rule.broken() + "/" + rule.checked())
                .contains("tie intersects person 60/6000");
    }

    @Test
    void underARadiusAConventionIsToHaveANeighbour() {
        Audit audit =
                Worlds.AUDITS.learn(Worlds.tissue(32, 20), RuleQuery.DEFAULT.withRadius(new Radius(15)), Worlds.job());
        assertThat(audit.conventions()).map(Convention::text).contains("B, Th", "Th, B", "B => Th>=1");
        assertThat(shown(audit)).anyMatch(finding -> finding.startsWith("t0#1 has no Th within the radius"));
        assertThat(check(audit.scenes(), audit.ruleFile()).findings()).isEqualTo(audit.findings());
    }

    @Test
    void aTemplateChoosesWhatIsLearned() {
        Audit audit = Worlds.AUDITS.learn(dressed(), RuleQuery.DEFAULT.withTemplate("tie within *"), Worlds.job());
        assertThat(audit.conventions())
                .map(Convention::text)
                .hasSize(2)
                .first()
                .asString()
                .matches("tie within\\S* person");
    }

    @Test
    void duplicatesInACrowdAreThoseThatBruteForceFinds() {
        Random random = new Random(1);
        SceneBuilder builder = new SceneBuilder();
        for (int id = 0; id < 1500; id++) {
            double side = random.nextInt(3) == 0 ? 0 : random.nextInt(18, 23);
            builder.add(
                    builder.scene("s"),
                    builder.label("l" + id % 2),
                    id,
                    Worlds.square(random.nextInt(99), random.nextInt(99), side));
        }
        Scene scene = builder.build().scene(0);
        List<Integer> copies = IntStream.range(0, scene.size())
                .filter(copy -> IntStream.range(0, copy)
                        .anyMatch(first -> scene.label(first) == scene.label(copy)
                                && areAlike(scene.bounds(first), scene.bounds(copy))))
                .boxed()
                .toList();
        assertThat(copies).hasSizeGreaterThan(50);
        assertThat(check(builder.build(), "no duplicates").findings())
                .map(finding -> finding.object().getAsInt())
                .containsExactlyInAnyOrderElementsOf(copies);
    }

    private static boolean areAlike(Box a, Box b) {
        double shared = Boxes.intersect(a, b) ? Boxes.sharedArea(a, b) : 0;
        return a.equals(b) || shared / (a.area() + b.area() - shared) >= 0.8;
    }
}
