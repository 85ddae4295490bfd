package org.juxta.relation.egenhofer;

import java.util.List;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.relation.VocabularyBuilder;
import org.osgi.service.component.annotations.Component;

/** Egenhofer's eight topological relations, with a tolerance and two finer levels. */
@Component
public final class Egenhofer implements RelationModel {
    static final Parameter<Double> TOLERANCE = Parameter.number(
                    "tolerance", "Boundaries at most this far apart count as touching (not for tile envelopes)", 0)
            .orElse(0.0);
    static final Parameter<Integer> LEVEL = Parameter.integer(
                    "level", "1 for the eight relations, 2 to add nearness and axes, 3 to add sides", 1, 3)
            .orElse(1);
    static final Parameter<Double> NEAR =
            Parameter.number("near", "The widest gap that is next-to; by default a tenth of the image's diagonal", 0);
    static final Parameter<Boolean> CIRCLES =
            Parameter.flag("circles", "Relate the smallest circles around the shapes");

    @Override
    public String name() {
        return "egenhofer";
    }

    @Override
    public String description() {
        return "Eight topological relations, from disjoint to equals, and two finer levels";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(TOLERANCE, LEVEL, NEAR, CIRCLES);
    }

    @Override
    public Vocabulary vocabulary(Arguments arguments) {
        boolean exact = arguments.get(TOLERANCE) == 0;
        Level level = new Level(arguments.get(LEVEL));
        VocabularyBuilder builder = level.declare()
                .parent("intersects", "meets", "overlaps", "equals", "inside", "covered-by", "contains", "covers")
                .composition(new TopologyTable(level, exact))
                .preceding("inside");
        // Under a tolerance or rounding each shape may stick out of the next, and so a chain of covered-by can close.
        return (exact && !arguments.get(CIRCLES) ? builder.preceding("covered-by") : builder).build();
    }

    @Override
    public List<String> remarks(Arguments arguments) {
        return arguments.get(LEVEL) == 1 && arguments.find(NEAR).isPresent()
                ? List.of("--near has no effect at level 1; it sets next-to apart from far-from at --level 2 and 3")
                : List.of();
    }

    @Override
    public Relator relator(Arguments arguments) {
        return new TopologyRelator(
                new Level(arguments.get(LEVEL)),
                arguments.get(TOLERANCE),
                arguments.find(NEAR),
                arguments.get(CIRCLES));
    }
}
