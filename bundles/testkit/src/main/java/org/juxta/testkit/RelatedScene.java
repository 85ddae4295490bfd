package org.juxta.testkit;

import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;

/** One scene with what a relator says of each ordered pair, and the demands on those answers. */
final class RelatedScene {
    private final Scene scene;
    private final Vocabulary vocabulary;
    private final Relator relator;
    private final int[][] codes;

    @FunctionalInterface
    private interface PairCheck {
        void on(int a, int b);
    }

    RelatedScene(Scene scene, Vocabulary vocabulary, Relator relator) {
        this.scene = scene;
        this.vocabulary = vocabulary;
        this.relator = relator;
        codes = new int[scene.size()][scene.size()];
        eachPair((a, b) -> codes[a][b] = relate(a, b));
    }

    void checkRange() {
        eachPair((a, b) -> Breach.unless(
                isKnown(codes[a][b]),
                () -> sentence(a, b) + ", but the codes run from 0 to " + (vocabulary.size() - 1)));
    }

    void checkConverses() {
        checkRange();
        eachPair((a, b) -> Breach.unless(
                codes[b][a] == vocabulary.converse(codes[a][b]),
                () -> sentence(a, b) + ", so " + sentence(b, vocabulary.converse(codes[a][b]), a)
                        + " must hold, but it says " + sentence(b, a)));
    }

    /** Asks again in another order, on which no answer may depend. */
    void checkRepeatable() {
        eachPair((b, a) -> {
            int again = relate(a, b);
            Breach.unless(again == codes[a][b], () -> "it said " + sentence(a, b) + ", then " + sentence(a, again, b));
        });
        short[] first = relateAll();
        Breach.unless(Arrays.equals(first, relateAll()), () -> "relateAll gave two different answers");
    }

    void checkWholeScene() {
        short[] all = relateAll();
        int at = 0;
        for (int a = 0; a < codes.length; a++) {
            for (int b = a + 1; b < codes.length; b++) {
                int code = all[at++];
                if (code != codes[a][b]) {
                    throw new Breach("relate says " + sentence(a, b) + ", but relateAll " + sentence(a, code, b));
                }
            }
        }
    }

    /** Takes away objects that nothing precedes. What cannot be taken away holds a cycle. */
    void checkPrecedence() {
        checkRange();
        Set<Integer> left = IntStream.range(0, codes.length).boxed().collect(Collectors.toCollection(TreeSet::new));
        while (!left.isEmpty()) {
            left.remove(left.stream()
                    .filter(b -> left.stream().noneMatch(a -> !a.equals(b) && vocabulary.precedes(codes[a][b])))
                    .findFirst()
                    .orElseThrow(() -> new Breach("each of the objects " + left + " is preceded by another of them")));
        }
    }

    void checkComposition() {
        checkRange();
        eachPair((a, b) -> {
            for (int c = 0; c < codes.length; c++) {
                if (c != a && c != b && !vocabulary.composition().allows(codes[a][b], codes[b][c], codes[a][c])) {
                    throw new Breach(
                            "the table forbids " + sentence(a, b) + ", " + sentence(b, c) + ", " + sentence(a, c));
                }
            }
        });
    }

    private int relate(int a, int b) {
        return relator.relate(scene.shape(a), scene.shape(b), scene.frame());
    }

    private short[] relateAll() {
        short[] all = new short[scene.size() * (scene.size() - 1) / 2];
        if (all.length > 0) {
            relator.relateAll(scene, all);
        }
        return all;
    }

    private void eachPair(PairCheck check) {
        for (int a = 0; a < scene.size(); a++) {
            for (int b = 0; b < scene.size(); b++) {
                if (a != b) {
                    check.on(a, b);
                }
            }
        }
    }

    private boolean isKnown(int code) {
        return code >= 0 && code < vocabulary.size();
    }

    private String sentence(int a, int b) {
        return sentence(a, codes[a][b], b);
    }

    private String sentence(int a, int code, int b) {
        return "'" + a + " " + (isKnown(code) ? vocabulary.name(code) : "(code " + code + ")") + " " + b + "'";
    }
}
