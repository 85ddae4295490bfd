package org.juxta.api.relation;

import org.osgi.annotation.versioning.ConsumerType;

/** Which relations three objects can have at once. It may allow too much, but never too little. */
@ConsumerType
@FunctionalInterface
public interface Composition {
    /** Whether a can be {@code ab} to b, and b {@code bc} to c, while a is {@code ac} to c. */
    boolean allows(int ab, int bc, int ac);
}
