package org.juxta.api.cluster;

import java.io.IOException;
import java.io.Serializable;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Work on one part, done by an executor's copy of the bundle. It may be done again after a loss, so it changes nothing
 * outside. The errand and its items hold serializable values, {@code Optional}s and paths, and an item should be large.
 */
@ConsumerType
public interface Errand<I, O> extends Serializable {
    void run(Iterable<I> items, Site<O> site) throws IOException;
}
