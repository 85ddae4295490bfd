package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.juxta.rules.inquiry.Group;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Site;

/** Counts conclusions in a setting's scenes, as they are and with some labels redrawn. Thread-safe. */
final class Laboratory {
    private static final int MOST_REDRAWS = 199;
    private static final int LEAST_REDRAWS = 4;

    /** Many scenes need few redraws each: the test stays valid, and what is expected stays as precise. */
    private static final int REDRAWS_PER_SETTING = 3_000;

    private static final int PARTNERS_OF_SINGLE_DRAWS = 99;

    private final Inquiry inquiry;
    private final Map<Integer, Partners> partners = new HashMap<>();

    /**
     * What is left to chance.
     *
     * @param labels those that are redrawn: singly if both the anchor and a companion have it, and else together
     * @param withinUnits whether a unit with enough scenes supplies its own partners
     */
    record Chance(List<Integer> labels, boolean withinUnits) {}

    Laboratory(Inquiry inquiry, Iterable<Setting> anchors) {
        this.inquiry = inquiry;
        for (Setting setting : anchors) {
            List<Group> groups = setting.sites().stream()
                    .map(site -> site.group(setting.anchor()))
                    .toList();
            partners.put(setting.anchor(), new Partners(groups));
        }
    }

    /**
     * The chances that a rule must beat, each of them: one for each companion's label. With several companions the
     * anchors are redrawn too, since two things that go together lie alike to any third. And objects drawn singly from
     * the frames of one video land on their own copies, so they must also be drawn from other units.
     */
    List<Chance> chances(Setting setting) {
        List<Chance> chances = new ArrayList<>();
        List<Integer> redrawn = setting.companions().size() > 1 ? setting.roles() : setting.companions();
        for (int label : redrawn) {
            chances.add(new Chance(List.of(label), true));
            if (setting.isOnBothEnds(label) && partnersOf(label).anyUnitHasEnough()) {
                chances.add(new Chance(List.of(label), false));
            }
        }
        return chances;
    }

    /** How many anchors satisfy each conclusion. */
    int[] observe(Setting setting, Counter counter) {
        inquiry.job().check();
        List<Integer> roles = setting.roles();
        int[] counts = new int[counter.conclusions()];
        setting.sites().forEach(site -> new Trial(site, roles, counter).count(counts));
        return counts;
    }

    /** The scenes in which an anchor satisfies a counter's only conclusion. */
    List<Site> sitesWith(Setting setting, Counter counter) {
        List<Integer> roles = setting.roles();
        return setting.sites().stream()
                .filter(site -> new Trial(site, roles, counter).count(new int[1])[0] > 0)
                .toList();
    }

    /** The outcome of each conclusion. The redraws depend on the seed and the setting, and on no other work. */
    List<Outcome> run(Setting setting, Counter counter, Chance chance) {
        SplittableRandom random =
                new SplittableRandom(new SplittableRandom(inquiry.query().seed()).nextLong()
                        + inquiry.names(setting.labels()).hashCode());
        int most = Math.max(
                LEAST_REDRAWS,
                Math.min(MOST_REDRAWS, REDRAWS_PER_SETTING / setting.sites().size()));
        List<Integer> roles = setting.roles();
        List<Outcome> outcomes =
                Stream.generate(Outcome::new).limit(counter.conclusions()).toList();
        for (int at = 0; at < setting.sites().size(); at++) {
            inquiry.job().check();
            Site site = setting.sites().get(at);
            Trial trial = new Trial(site, roles, counter);
            for (int label : setting.isSampled(at) ? chance.labels() : List.<Integer>of()) {
                Group own = site.group(label);
                boolean singly = setting.isOnBothEnds(label);
                Partners.Draw drawn = partnersOf(label)
                        .draw(own, singly ? PARTNERS_OF_SINGLE_DRAWS : most, chance.withinUnits(), random);
                trial.replace(
                        roles.indexOf(label),
                        singly ? Redraws.singly(own, drawn, most, random) : Redraws.together(own, drawn));
            }
            trial.addTo(outcomes, setting.weight());
        }
        return outcomes;
    }

    private Partners partnersOf(int label) {
        return Objects.requireNonNull(partners.get(label));
    }
}
