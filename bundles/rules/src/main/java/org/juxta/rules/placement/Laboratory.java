package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.juxta.rules.inquiry.Group;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Site;

/** Counts conclusions in a setting's scenes, as they are and with some labels redrawn. Thread-safe. */
public final class Laboratory {
    private static final int MOST_REDRAWS = 199;
    private static final int LEAST_REDRAWS = 4;

    /** Many scenes need few redraws each: the test stays valid, and what is expected stays as precise. */
    private static final int REDRAWS_PER_SETTING = 3_000;

    private static final int REDRAWS_PER_PILOT = 200;
    private static final int LEAST_REDRAWS_OF_PILOT = 2;
    private static final int PARTNERS_OF_SINGLE_DRAWS = 99;
    private static final int TRIALS_PER_RUN = 32;

    private final Inquiry inquiry;
    private final Map<Integer, Setting> anchors;
    private final Map<Integer, Partners> partners = new ConcurrentHashMap<>();

    /**
     * What is left to chance.
     *
     * @param labels those that are redrawn: singly if both the anchor and a companion have it, and else together
     * @param withinUnits whether a unit with enough scenes supplies its own partners
     */
    record Chance(List<Integer> labels, boolean withinUnits) {}

    Laboratory(Inquiry inquiry, Map<Integer, Setting> anchors) {
        this.inquiry = inquiry;
        this.anchors = anchors;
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

    /** Scenes lie far apart in memory. Their trials are made in short runs, so that several are fetched at once. */
    private void forEachTrial(Setting setting, Counter counter, ObjIntConsumer<Trial> action) {
        List<Integer> roles = setting.roles();
        List<Site> sites = setting.sites();
        Trial[] trials = new Trial[TRIALS_PER_RUN];
        for (int from = 0; from < sites.size(); from += trials.length) {
            int length = Math.min(trials.length, sites.size() - from);
            for (int at = 0; at < length; at++) {
                trials[at] = new Trial(sites.get(from + at), roles, counter);
            }
            for (int at = 0; at < length; at++) {
                inquiry.job().check();
                action.accept(trials[at], from + at);
            }
        }
    }

    /** How many anchors satisfy each conclusion. */
    int[] observe(Setting setting, Counter counter) {
        int[] counts = new int[counter.conclusions()];
        forEachTrial(setting, counter, (trial, place) -> trial.count(counts));
        return counts;
    }

    /** For each conclusion, the places among a setting's scenes of those in which an anchor satisfies it. */
    public List<BitSet> holders(Setting setting, Counter counter) {
        List<BitSet> holders =
                Stream.generate(BitSet::new).limit(counter.conclusions()).toList();
        forEachTrial(
                setting,
                counter,
                (trial, place) ->
                        trial.report(conclusion -> holders.get(conclusion).set(place)));
        return holders;
    }

    /** The outcome of each conclusion. The redraws depend on the seed and the setting, and on no other work. */
    List<Outcome> run(Setting setting, Counter counter, Chance chance) {
        return run(setting, counter, chance, redraws(setting));
    }

    /** The outcomes under the first chance from far fewer redraws, unless the setting has few anyway. */
    Optional<List<Outcome>> pilot(Setting setting, Counter counter) {
        int few = Math.max(
                LEAST_REDRAWS_OF_PILOT, REDRAWS_PER_PILOT / setting.sites().size());
        return 3 * few > redraws(setting)
                ? Optional.empty()
                : Optional.of(run(setting, counter, chances(setting).get(0), few));
    }

    private static int redraws(Setting setting) {
        return Math.max(
                LEAST_REDRAWS,
                Math.min(MOST_REDRAWS, REDRAWS_PER_SETTING / setting.sites().size()));
    }

    private List<Outcome> run(Setting setting, Counter counter, Chance chance, int most) {
        SplittableRandom random =
                new SplittableRandom(new SplittableRandom(inquiry.query().seed()).nextLong()
                        + inquiry.names(setting.labels()).hashCode());
        List<Integer> roles = setting.roles();
        List<Outcome> outcomes =
                Stream.generate(Outcome::new).limit(counter.conclusions()).toList();
        forEachTrial(setting, counter, (trial, at) -> {
            Site site = setting.sites().get(at);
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
        });
        return outcomes;
    }

    private Partners partnersOf(int label) {
        return partners.computeIfAbsent(
                label,
                first -> new Partners(Objects.requireNonNull(anchors.get(first)).sites().stream()
                        .map(site -> site.group(first))
                        .toList()));
    }
}
