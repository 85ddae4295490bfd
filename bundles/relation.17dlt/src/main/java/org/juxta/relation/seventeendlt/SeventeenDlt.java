package org.juxta.relation.seventeendlt;

import java.util.List;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.relation.VocabularyBuilder;
import org.juxta.toolkit.geometry.Bearings;
import org.juxta.toolkit.geometry.CentreRelator;
import org.juxta.toolkit.geometry.Directions;
import org.osgi.service.component.annotations.Component;

/** The directions of 9DLT in halves: code r becomes 2r − 1 clockwise of its middle, and 2r otherwise. */
@Component
public final class SeventeenDlt implements RelationModel {
    @Override
    public String name() {
        return "17dlt";
    }

    @Override
    public String description() {
        return "The directions of 9dlt, each split into a clockwise and an anticlockwise half";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(CentreRelator.GRID);
    }

    @Override
    public Vocabulary vocabulary(Arguments arguments) {
        VocabularyBuilder builder = Vocabulary.builder().symmetric(Directions.NAMES.get(0));
        for (int direction = 1; direction < Directions.NAMES.size(); direction++) {
            String name = Directions.NAMES.get(direction);
            String converse = Directions.NAMES.get(Directions.converse(direction));
            String clockwise = name.concat("-cw");
            String anticlockwise = name.concat("-ccw");
            builder.relation(clockwise, converse.concat("-cw"))
                    .relation(anticlockwise, converse.concat("-ccw"))
                    .parent(name, clockwise, anticlockwise);
        }
        return Directions.withHalfPlanes(Directions.withOrderAndBeside(builder))
                .composition(new HalvesTable(arguments.find(CentreRelator.GRID).isPresent()))
                .build();
    }

    @Override
    public Relator relator(Arguments arguments) {
        return new CentreRelator(arguments) {
            @Override
            protected int code(Centre a, Centre b) {
                return half(a.directionOf(b), Bearings.of(a.x(), a.y(), b.x(), b.y()));
            }
        };
    }

    /** The code for a direction between cells and the bearing between the centres themselves. */
    static int half(int direction, int bearing) {
        int turn = Bearings.turn(Directions.bearing(direction), bearing);
        return direction == 0 ? 0 : 2 * direction - (turn > 0 && turn < 8 ? 1 : 0);
    }
}
