package org.juxta.api.describe;

import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.image.Pixels;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * An image descriptor with its parameters set. It is called from many threads at once, and changes no array that it is
 * given.
 *
 * <p>An image becomes a <em>description</em>, whose entries have names, and which depends on no other image. An {@link
 * Embedding} turns that into the vector that an index keeps. Most descriptors keep the description as it is. One that
 * adapts to a collection overrides the last three methods.
 *
 * <pre>{@code
 * byte[] learned = describer.learn(sample, job);
 * Embedding embedding = describer.embedding(learned);
 * float[] vector = embedding.embed(describer.describe(pixels));
 * double distance = describer.metric().distance(vector, other);
 * }</pre>
 */
@ConsumerType
public interface Describer {
    /** The number of entries in every description. */
    int length();

    /** What an entry stands for, such as its rule, in words that no other entry has. */
    String entry(int index);

    /** How embedded vectors are compared. */
    Metric metric();

    /**
     * The description of the pixels that are not missing, of which there is at least one. Its entries are finite.
     *
     * @throws org.juxta.api.InputException if the bands do not suit this descriptor; the caller adds the file's name
     */
    float[] describe(Pixels pixels);

    /** The most descriptions that {@link #learn} wants; 0 if it learns nothing. */
    default int sampleSize() {
        return 0;
    }

    /**
     * What there is to know about a collection, as bytes that an index keeps.
     *
     * @param sample descriptions of {@link #sampleSize} images from all over the collection, or of all if it has fewer
     */
    default byte[] learn(List<float[]> sample, Job job) {
        return new byte[0];
    }

    /**
     * The embedding that {@link #learn} found.
     *
     * @throws org.juxta.api.InputException if the bytes are not of this descriptor
     */
    default Embedding embedding(byte[] learned) {
        return Embedding.identity(length());
    }
}
