package org.juxta.api.relation;

import java.util.List;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.osgi.annotation.versioning.ConsumerType;

/** A way of saying how one object lies to another. Its name is what {@code --model} takes. */
@ConsumerType
public interface RelationModel extends Extension {
    /** The relations that the model can give under these arguments. */
    Vocabulary vocabulary(Arguments arguments);

    /** Lines for a job's summary about these arguments, such as that one of them has no effect. */
    default List<String> remarks(Arguments arguments) {
        return List.of();
    }

    /** Prepares one job's work. The relator gives codes of {@link #vocabulary} under the same arguments. */
    Relator relator(Arguments arguments);
}
