package org.juxta.api.pipeline;

import java.io.Serializable;
import java.util.Optional;
import org.juxta.api.extension.Arguments;

/**
 * An extension as a user asks for it. Without a name it is the default: the reader that recognises the input, the
 * model that suits the collection, or the miner {@code growth}. A model's name may be a product, {@code m1+m2}.
 */
public record Choice(Optional<String> name, Arguments arguments) implements Serializable {
    public static final Choice DEFAULT = new Choice(Optional.empty(), Arguments.NONE);

    public static Choice of(String name) {
        return new Choice(Optional.of(name), Arguments.NONE);
    }

    /** This choice with one argument added or replaced. */
    public Choice with(String parameter, Object value) {
        return new Choice(name, arguments.with(parameter, value));
    }
}
