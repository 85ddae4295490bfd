package org.juxta.relation.egenhofer;

/** The eight relations, with {@code disjoint} told apart by its gap. */
enum Topology {
    FAR_FROM("far-from"),
    NEXT_TO("next-to"),
    MEETS("meets"),
    OVERLAPS("overlaps"),
    EQUALS("equals"),
    INSIDE("inside"),
    COVERED_BY("covered-by"),
    CONTAINS("contains"),
    COVERS("covers");

    final String word;

    Topology(String word) {
        this.word = word;
    }

    /** The first relation that the {@link Facts} bear out. */
    static Topology of(int facts) {
        if (!Facts.hold(facts, Facts.TOUCH)) {
            return Facts.hold(facts, Facts.NEAR) ? NEXT_TO : FAR_FROM;
        }
        if (Facts.hold(facts, Facts.HELD | Facts.HOLDS)) {
            return EQUALS;
        }
        if ((facts & (Facts.ENTERS | Facts.ENTERED)) == 0) {
            return MEETS;
        }
        if (Facts.hold(facts, Facts.HELD)) {
            return Facts.hold(facts, Facts.SUNK) ? INSIDE : COVERED_BY;
        }
        if (Facts.hold(facts, Facts.HOLDS)) {
            return Facts.hold(facts, Facts.ENGULFS) ? CONTAINS : COVERS;
        }
        return OVERLAPS;
    }

    /** Among envelopes, lying within comes before meeting: tiles on another's boundary alone are covered by it. */
    static Topology ofTiles(int facts) {
        return of(facts
                | (Facts.hold(facts, Facts.HELD) ? Facts.ENTERS : 0)
                | (Facts.hold(facts, Facts.HOLDS) ? Facts.ENTERED : 0));
    }

    Topology converse() {
        return switch (this) {
            case INSIDE -> CONTAINS;
            case CONTAINS -> INSIDE;
            case COVERED_BY -> COVERS;
            case COVERS -> COVERED_BY;
            case FAR_FROM, NEXT_TO, MEETS, OVERLAPS, EQUALS -> this;
        };
    }
}
