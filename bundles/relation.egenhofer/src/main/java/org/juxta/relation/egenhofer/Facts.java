package org.juxta.relation.egenhofer;

/** What is true of shapes a and b under a tolerance D, as bits. The core of a shape lies more than D inside its area. */
final class Facts {
    /** All of a lies within D of b. */
    static final int HELD = 1;

    /** Some of a lies in b's core. */
    static final int ENTERS = 2;

    /** All of a lies in b's core. */
    static final int SUNK = 4;

    // The same three, of b in a.
    static final int HOLDS = 8;
    static final int ENTERED = 16;
    static final int ENGULFS = 32;

    /** The gap is at most D. */
    static final int TOUCH = 64;

    /** The shapes touch, or are near enough to be next to each other. */
    static final int NEAR = 128;

    /** One more than all bits together. */
    static final int LIMIT = 256;

    private static final int ONE_WAY = HELD | ENTERS | SUNK;

    private Facts() {}

    /** The facts of a in b. */
    static int oneWay(boolean held, boolean enters, boolean sunk) {
        return (held ? HELD : 0) | (enters ? ENTERS : 0) | (sunk ? SUNK : 0);
    }

    /** The facts of two shapes that touch, from those of a in b and those of b in a. */
    static int touching(int aInB, int bInA) {
        return NEAR | TOUCH | (aInB & ONE_WAY) | (bInA & ONE_WAY) << 3;
    }

    /** The facts of b and a. */
    static int converse(int facts) {
        return (facts & (NEAR | TOUCH)) | (facts & ONE_WAY) << 3 | (facts >> 3 & ONE_WAY);
    }

    static boolean hold(int facts, int wanted) {
        return (facts & wanted) == wanted;
    }
}
