package org.juxta.relation.compass;

import java.math.BigDecimal;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.geometry.Bearings;
import org.juxta.toolkit.geometry.CentreRelator;
import org.juxta.toolkit.geometry.Directions;
import org.osgi.service.component.annotations.Component;

/** The names and codes of 9DLT over eight sectors of 45°. */
@Component
public final class Compass implements RelationModel {
    /** The slope of a sector's edge, tan 22.5°. */
    private static final double EDGE = 0.41421356237309503;

    /** Well above the relative rounding error of an offset times the slope. */
    private static final double DOUBT = 1e-14;

    @Override
    public String name() {
        return "compass";
    }

    @Override
    public String description() {
        return "Eight equal sectors of direction between centres: what people mean by \"above\"";
    }

    @Override
    public Vocabulary vocabulary(Arguments arguments) {
        return Directions.withOrderAndBeside(Directions.nine())
                .composition((ab, bc, ac) -> Bearings.compose(wedge(ab), wedge(bc), wedge(ac)))
                .build();
    }

    /** Turned by 22.5°, the sectors are the open wedges. No offset lies on an edge, whose slope is irrational. */
    private static int wedge(int code) {
        return code == 0 ? Bearings.HERE : Directions.bearing(code) + 1;
    }

    @Override
    public Relator relator(Arguments arguments) {
        return new CentreRelator(Arguments.NONE) {
            @Override
            protected int code(Centre a, Centre b) {
                return Directions.code(sign(a.x(), b.x(), a.y(), b.y()), sign(a.y(), b.y(), a.x(), b.x()));
            }
        };
    }

    /** The sign of an offset along one axis, or 0 if the offset lies in a sector of the other axis. */
    private static int sign(double from, double to, double otherFrom, double otherTo) {
        double along = Math.abs(to - from);
        double excess = along - EDGE * Math.abs(otherTo - otherFrom);
        boolean beyondEdge =
                Math.abs(excess) < DOUBT * along ? isBeyondEdge(span(from, to), span(otherFrom, otherTo)) : excess > 0;
        return Directions.sign(from, to) * (beyondEdge ? 1 : 0);
    }

    /** Whether along > (√2 − 1) · across, exactly: a rounded answer could make precedence run in a circle. */
    private static boolean isBeyondEdge(BigDecimal along, BigDecimal across) {
        return along.add(across).pow(2).compareTo(across.pow(2).multiply(BigDecimal.valueOf(2))) > 0;
    }

    private static BigDecimal span(double from, double to) {
        return new BigDecimal(to).subtract(new BigDecimal(from)).abs();
    }
}
