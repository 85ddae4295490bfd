package org.juxta.relation.cover;

import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.osgi.service.component.annotations.Component;

/** Topology by shares of area, for boxes and outlines that are never exact. */
@Component
public final class Cover implements RelationModel {
    static final int APART = 0;
    static final int PARTLY_OVER = 1;
    static final int WITHIN = 2;
    static final int AROUND = 3;
    static final int COINCIDES = 4;

    @Override
    public String name() {
        return "cover";
    }

    @Override
    public String description() {
        return "Topology for hand-drawn boxes: within means at least 90% of the area";
    }

    /** Nothing precedes: four lines in a pinwheel are each within the next. */
    @Override
    public Vocabulary vocabulary(Arguments arguments) {
        return Vocabulary.builder()
                .symmetric("apart")
                .symmetric("partly-over")
                .converses("within", "around")
                .symmetric("coincides")
                .parent("intersects", "partly-over", "within", "around", "coincides")
                .composition(Cover::compose)
                .build();
    }

    /** Two shapes that each hold most of a third share a point. And no three shapes are each within the next. */
    private static boolean compose(int ab, int bc, int ac) {
        return !(bc == APART && isHeld(ab) && isHeld(ac))
                && !(ac == APART && holds(ab) && isHeld(bc))
                && !(ab == APART && holds(ac) && holds(bc))
                && !(ab == WITHIN && bc == WITHIN && ac == AROUND)
                && !(ab == AROUND && bc == AROUND && ac == WITHIN);
    }

    private static boolean isHeld(int code) {
        return code == WITHIN || code == COINCIDES;
    }

    private static boolean holds(int code) {
        return code == AROUND || code == COINCIDES;
    }

    @Override
    public Relator relator(Arguments arguments) {
        return new CoverRelator();
    }
}
