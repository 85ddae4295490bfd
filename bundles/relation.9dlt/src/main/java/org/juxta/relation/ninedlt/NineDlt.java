package org.juxta.relation.ninedlt;

import java.util.List;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.geometry.Bearings;
import org.juxta.toolkit.geometry.CentreRelator;
import org.juxta.toolkit.geometry.Directions;
import org.osgi.service.component.annotations.Component;

/** Nine directions, by the signs of the offset between centres. The codes are those of the 9DLT matrix. */
@Component
public final class NineDlt implements RelationModel {
    @Override
    public String name() {
        return "9dlt";
    }

    @Override
    public String description() {
        return "Nine directions, by the signs of the offset between centres";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(CentreRelator.GRID);
    }

    @Override
    public Vocabulary vocabulary(Arguments arguments) {
        return Directions.withHalfPlanes(Directions.withOrderAndBeside(Directions.nine()))
                .composition(NineDlt::compose)
                .build();
    }

    /** The axes are independent, and cells are ordered as numbers are, so a grid changes nothing. */
    private static boolean compose(int abCode, int bcCode, int acCode) {
        int ab = Directions.bearing(abCode);
        int bc = Directions.bearing(bcCode);
        int ac = Directions.bearing(acCode);
        return Directions.signsCompose(Bearings.signX(ab), Bearings.signX(bc), Bearings.signX(ac))
                && Directions.signsCompose(Bearings.signY(ab), Bearings.signY(bc), Bearings.signY(ac));
    }

    @Override
    public Relator relator(Arguments arguments) {
        return new CentreRelator(arguments) {
            @Override
            protected int code(Centre a, Centre b) {
                return a.directionOf(b);
            }
        };
    }
}
