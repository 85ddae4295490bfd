package org.juxta.toolkit.geometry;

import java.util.List;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.relation.VocabularyBuilder;

/** The nine codes of 9DLT. A code says where b lies: 0 is here, and 1 to 8 run anticlockwise from north. */
public final class Directions {
    /** By code, what a is to b. */
    public static final List<String> NAMES = List.of(
            "same-place",
            "below",
            "below-right",
            "right-of",
            "above-right",
            "above",
            "above-left",
            "left-of",
            "below-left");

    private static final int[] CODES = {2, 1, 8, 3, 0, 7, 4, 5, 6};

    private Directions() {}

    /** The code of an offset with these signs. */
    public static int code(int signX, int signY) {
        return CODES[3 * signY + signX + 4];
    }

    /** The sign of {@code to - from}. */
    public static int sign(double from, double to) {
        // From the bits, since a branch would go either way. Adding zero turns -0 into 0.
        return Long.signum(Double.doubleToRawLongBits(to - from + 0.0));
    }

    public static int converse(int code) {
        return code == 0 ? 0 : (code + 3) % 8 + 1;
    }

    /** The {@linkplain Bearings bearing} through the middle of a code. */
    public static int bearing(int code) {
        return code == 0 ? Bearings.HERE : 2 * (7 - code) & 15;
    }

    /** Whether three numbers can differ with these signs. */
    public static boolean signsCompose(int ab, int bc, int ac) {
        return ab * bc < 0 || ac == Integer.signum(ab + bc);
    }

    /** The start of a vocabulary with the nine names as its relations. */
    public static VocabularyBuilder nine() {
        VocabularyBuilder builder = Vocabulary.builder();
        for (int code = 0; code < NAMES.size(); code++) {
            builder.relation(NAMES.get(code), NAMES.get(converse(code)));
        }
        return builder;
    }

    /** Given the nine names, declares {@code beside}, and precedence by a half-plane, which leaves only one tie. */
    public static VocabularyBuilder withOrderAndBeside(VocabularyBuilder builder) {
        return builder.parent("beside", "left-of", "right-of")
                .preceding("below-left", "left-of", "above-left", "above");
    }

    /** Given the nine names, declares a parent for each sign on each axis. */
    public static VocabularyBuilder withHalfPlanes(VocabularyBuilder builder) {
        return builder.parent("higher-than", "above-left", "above", "above-right")
                .parent("lower-than", "below-left", "below", "below-right")
                .parent("leftward-of", "above-left", "left-of", "below-left")
                .parent("rightward-of", "above-right", "right-of", "below-right");
    }
}
