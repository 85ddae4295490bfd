package org.juxta.relation.egenhofer;

import static org.juxta.relation.egenhofer.Facts.ENGULFS;
import static org.juxta.relation.egenhofer.Facts.ENTERED;
import static org.juxta.relation.egenhofer.Facts.ENTERS;
import static org.juxta.relation.egenhofer.Facts.HELD;
import static org.juxta.relation.egenhofer.Facts.HOLDS;
import static org.juxta.relation.egenhofer.Facts.NEAR;
import static org.juxta.relation.egenhofer.Facts.SUNK;
import static org.juxta.relation.egenhofer.Facts.TOUCH;
import static org.juxta.relation.egenhofer.Facts.hold;

import java.util.Arrays;

/**
 * What follows from one shape's lying in another. The laws hold for areas, lines, points and tiles alike. Under a tolerance
 * only those are used that have the tolerance to spare, so that rounded arcs cannot break them.
 */
final class InclusionLaws {
    /** The facts that pass from a shape to any that includes it. */
    private static final int INHERITED = TOUCH | ENTERS | ENTERED | HOLDS | ENGULFS;

    private InclusionLaws() {}

    /** The sets of facts that a pair can have. */
    static int[] states(boolean exact) {
        int[] states = new int[Facts.LIMIT];
        int count = 0;
        for (int facts = 0; facts < Facts.LIMIT; facts++) {
            boolean touches = hold(facts, NEAR | TOUCH);
            if (touches ? fit(facts, exact) && fit(Facts.converse(facts), exact) : facts == 0 || facts == NEAR) {
                states[count++] = facts;
            }
        }
        return Arrays.copyOf(states, count);
    }

    private static boolean fit(int facts, boolean exact) {
        if (hold(facts, SUNK)) {
            // Under a tolerance, a point can be sunk in a disc that it holds.
            return hold(facts, HELD | ENTERS) && !hold(facts, exact ? HOLDS : ENGULFS);
        }
        return !(exact && hold(facts, HELD | ENTERED)) || hold(facts, ENTERS);
    }

    /** The facts that y and z must have, given those of x and y, and of x and z. */
    static int implied(int xy, int xz, boolean exact) {
        int yz = 0;
        if (hold(xy, exact ? HELD : SUNK)) {
            yz |= xz & INHERITED;
        }
        if (hold(xy, SUNK)) {
            yz |= xz & NEAR;
            if (exact) {
                yz |= (hold(xz, TOUCH) ? ENTERED : 0) | (hold(xz, HOLDS) ? ENGULFS : 0);
            }
        }
        if (hold(xy, HELD)) {
            yz |= (hold(xz, ENTERS) ? TOUCH : 0) | (hold(xz, ENGULFS) ? HOLDS : 0);
        }
        return yz;
    }
}
