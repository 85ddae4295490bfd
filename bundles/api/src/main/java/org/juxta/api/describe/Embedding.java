package org.juxta.api.describe;

import org.osgi.annotation.versioning.ConsumerType;

/** Turns descriptions into the vectors that are compared, in one collection. It is called from many threads at once. */
@ConsumerType
public interface Embedding {
    /** The embedding that leaves descriptions as they are. */
    static Embedding identity(int length) {
        return new Embedding() {
            @Override
            public int length() {
                return length;
            }

            @Override
            public float[] embed(float[] description) {
                return description;
            }
        };
    }

    /** The number of entries in every vector. */
    int length();

    /** The vector of a description. It may be the same array. */
    float[] embed(float[] description);

    /**
     * How much each entry of two descriptions speaks for their match: the largest are the reasons to show, and those
     * that are not positive are none. By default it is the amount that both have.
     */
    default float[] agreement(float[] description, float[] other) {
        float[] shared = new float[description.length];
        for (int entry = 0; entry < shared.length; entry++) {
            shared[entry] = Math.min(description[entry], other[entry]);
        }
        return shared;
    }
}
