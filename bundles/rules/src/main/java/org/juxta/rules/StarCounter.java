package org.juxta.rules;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;

/** Counts, for each star, the anchors that have a different companion for each of its arms. */
final class StarCounter implements Counter {
    private final Relator relator;
    private final int[][] phrasesOfCode;
    private final int[][] stars;

    /** The numbers of the stars, grouped so that a first arm which fails rules out many at once. */
    private final int[][] byFirstArm;

    private final int[] roleOfArm;
    private final int firstRole;

    /** By role and phrase, the first few companions. One for each arm is enough to tell whether the arms can differ. */
    private final int[][][] companions;

    private final int[][] found;
    private final int[] chosen;

    StarCounter(Relator relator, int[][] phrasesOfCode, int phrases, Setting setting, List<Star> counted) {
        this.relator = relator;
        this.phrasesOfCode = phrasesOfCode;
        stars = new int[counted.size()][setting.companions().size()];
        for (int star = 0; star < stars.length; star++) {
            for (int arm = 0; arm < stars[star].length; arm++) {
                stars[star][arm] = counted.get(star).arms().get(arm);
            }
        }
        byFirstArm =
                IntStream.range(0, stars.length)
                        .boxed()
                        .collect(Collectors.groupingBy(star -> stars[star][0]))
                        .values()
                        .stream()
                        .map(family ->
                                family.stream().mapToInt(Integer::intValue).toArray())
                        .toArray(int[][]::new);
        List<Integer> roles = setting.roles();
        roleOfArm = setting.companions().stream().mapToInt(roles::indexOf).toArray();
        firstRole = IntStream.of(roleOfArm).min().orElseThrow();
        companions = new int[roles.size()][phrases][roleOfArm.length];
        found = new int[roles.size()][phrases];
        chosen = new int[roleOfArm.length];
    }

    /** For each code, the numbers of the phrases that include it. */
    static int[][] phrasesByCode(List<Phrase> phrases, int codes) {
        return IntStream.range(0, codes)
                .mapToObj(code -> IntStream.range(0, phrases.size())
                        .filter(phrase -> phrases.get(phrase).codes().get(code))
                        .toArray())
                .toArray(int[][]::new);
    }

    @Override
    public int conclusions() {
        return stars.length;
    }

    @Override
    public void count(Shape[][] cast, Frame frame, IntConsumer satisfied) {
        for (int anchor = 0; anchor < cast[0].length; anchor++) {
            for (int role = firstRole; role < cast.length; role++) {
                survey(cast, anchor, role, frame);
            }
            for (int[] family : byFirstArm) {
                int first = stars[family[0]][0];
                if (first == Star.ANY || found[roleOfArm[0]][first] > 0) {
                    report(family, satisfied);
                }
            }
        }
    }

    private void report(int[] family, IntConsumer satisfied) {
        for (int star : family) {
            if (fits(stars[star], 0)) {
                satisfied.accept(star);
            }
        }
    }

    private void survey(Shape[][] cast, int anchor, int role, Frame frame) {
        int[] numbers = found[role];
        Arrays.fill(numbers, 0);
        for (int other = 0; other < cast[role].length; other++) {
            if (role > 0 || other != anchor) {
                for (int phrase : phrasesOfCode[relator.relate(cast[0][anchor], cast[role][other], frame)]) {
                    if (numbers[phrase] < chosen.length) {
                        companions[role][phrase][numbers[phrase]++] = other;
                    }
                }
            }
        }
    }

    private boolean fits(int[] star, int arm) {
        if (arm == star.length) {
            return true;
        }
        if (star[arm] == Star.ANY) {
            chosen[arm] = Star.ANY;
            return fits(star, arm + 1);
        }
        int role = roleOfArm[arm];
        for (int i = 0; i < found[role][star[arm]]; i++) {
            chosen[arm] = companions[role][star[arm]][i];
            if (!isTaken(arm) && fits(star, arm + 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean isTaken(int arm) {
        for (int earlier = 0; earlier < arm; earlier++) {
            if (roleOfArm[earlier] == roleOfArm[arm] && chosen[earlier] == chosen[arm]) {
                return true;
            }
        }
        return false;
    }
}
