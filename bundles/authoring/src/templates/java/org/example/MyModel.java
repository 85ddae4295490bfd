package org.example;

import java.util.List;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.osgi.service.component.annotations.Component;

/** Says whether one object is larger than another, smaller, or much the same. */
@Component
public final class MyModel implements RelationModel {
    private static final Parameter<Double> RATIO = Parameter.number("ratio", "How many times as much area is larger", 1)
            .orElse(2.0);

    @Override
    public String name() {
        return "my-name";
    }

    @Override
    public String description() {
        return "Which of two objects is larger";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(RATIO);
    }

    @Override
    public Vocabulary vocabulary(Arguments arguments) {
        // The codes are 0, 1 and 2, in this order.
        return Vocabulary.builder()
                .symmetric("as-large-as")
                .converses("larger-than", "smaller-than")
                .build();
    }

    @Override
    public Relator relator(Arguments arguments) {
        double ratio = arguments.get(RATIO);
        return (a, b, frame) -> a.area() > ratio * b.area() ? 1 : b.area() > ratio * a.area() ? 2 : 0;
    }
}
