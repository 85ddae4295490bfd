package org.juxta.api.relation;

import org.juxta.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/** What a rough view of one scene tells about its pairs. It serves one thread. */
@ConsumerType
@FunctionalInterface
public interface Estimates {
    /** The codes that "a is … b" may have. The true one is always among them. The array may be shared. */
    int[] possible(int a, int b);

    /** The true relations. */
    static Estimates exact(Relator relator, Scene scene) {
        return (a, b) -> new int[] {relator.relate(scene.shape(a), scene.shape(b), scene.frame())};
    }
}
