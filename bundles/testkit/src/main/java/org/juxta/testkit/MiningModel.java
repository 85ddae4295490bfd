package org.juxta.testkit;

import java.util.List;
import java.util.function.IntFunction;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.relation.VocabularyBuilder;
import org.juxta.api.scene.SceneCollection;

/** A relation model with its parameters set, for miners to be tried under. */
public record MiningModel(String name, Vocabulary vocabulary, Relator relator) {
    private static final int REACH = 5;
    private static final int SPAN = 2 * REACH + 1;

    public static MiningModel of(RelationModel model, Arguments arguments) {
        return new MiningModel(
                model.name() + " with " + ExtensionLaws.text(arguments),
                model.vocabulary(arguments),
                model.relator(arguments));
    }

    /**
     * Small models that differ in all that a miner may rely on: precedence that is total, partial or absent, a
     * composition table or none, only symmetric relations, more than 64 relations, and no relations at all.
     */
    public static List<MiningModel> standard() {
        return List.of(
                signs("directions, ordered totally", "n-n", "n-z", "n-p", "z-n"),
                signs("directions, ordered by x alone", "n-n", "n-z", "n-p"),
                signs("directions, unordered"),
                cyclic(),
                symmetric(),
                offsets(),
                new MiningModel("none", Vocabulary.NONE, (a, b, frame) -> 0));
    }

    /** The signs of the offset in x and in y: negative, zero or positive. */
    private static MiningModel signs(String name, String... preceding) {
        Vocabulary vocabulary = mirrored(9, code -> "nzp".charAt(code / 3) + "-" + "nzp".charAt(code % 3))
                .preceding(preceding)
                .composition((ab, bc, ac) -> addsUp(ab / 3, bc / 3, ac / 3) && addsUp(ab % 3, bc % 3, ac % 3))
                .build();
        return new MiningModel(
                name, vocabulary, (a, b, frame) -> 3 * sign(a.centreX(), b.centreX()) + sign(a.centreY(), b.centreY()));
    }

    private static int sign(double a, double b) {
        return (int) Math.signum(a - b) + 1;
    }

    private static boolean addsUp(int ab, int bc, int ac) {
        return Math.abs(ab - bc) == 2 || ac - 1 == Integer.signum(ab + bc - 2);
    }

    private static MiningModel cyclic() {
        Vocabulary vocabulary = Vocabulary.builder()
                .symmetric("draws")
                .converses("beats", "loses-to")
                .build();
        return new MiningModel(
                "rock, paper, scissors",
                vocabulary,
                (a, b, frame) -> Math.floorMod((int) a.centreX() - (int) b.centreX(), 3));
    }

    private static MiningModel symmetric() {
        Vocabulary vocabulary =
                Vocabulary.builder().symmetric("near").symmetric("far").build();
        return new MiningModel(
                "distance",
                vocabulary,
                (a, b, frame) -> Math.abs(a.centreX() - b.centreX()) < frame.width() / 3 ? 0 : 1);
    }

    private static MiningModel offsets() {
        Vocabulary vocabulary = mirrored(SPAN * SPAN, code -> "x" + code / SPAN + "-y" + code % SPAN)
                .build();
        return new MiningModel(
                "offsets",
                vocabulary,
                (a, b, frame) -> SPAN * offset(a.centreX(), b.centreX()) + offset(a.centreY(), b.centreY()));
    }

    private static int offset(double a, double b) {
        return REACH + Math.max(-REACH, Math.min(REACH, (int) (a - b)));
    }

    /** Relations whose converses stand in the reverse order. */
    private static VocabularyBuilder mirrored(int size, IntFunction<String> name) {
        VocabularyBuilder builder = Vocabulary.builder();
        for (int code = 0; code < size; code++) {
            builder.relation(name.apply(code), name.apply(size - 1 - code));
        }
        return builder;
    }

    RelatedScenes relate(SceneCollection scenes) {
        return vocabulary.equals(Vocabulary.NONE)
                ? RelatedScenes.unrelated(scenes)
                : RelatedScenes.of(scenes, vocabulary, relator, ExtensionLaws.job(1));
    }
}
