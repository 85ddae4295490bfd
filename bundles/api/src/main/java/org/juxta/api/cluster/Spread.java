package org.juxta.api.cluster;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Items in numbered parts on the executors. Nothing is worked out before {@link #collect}. */
@ProviderType
public interface Spread<T> {
    /** What an errand sends, given each part. */
    <O> Spread<O> map(Errand<T, O> errand);

    /** The items in so many parts, those of one address together and in no order. */
    Spread<T> regrouped(int parts);

    /** The same items, which stay on the executors once they are worked out. */
    Spread<T> kept();

    /**
     * Brings the items here, part after part. What the errands noted and tallied is added to the job, once.
     *
     * @param stage the name under which progress is reported
     * @throws org.juxta.api.JuxtaException that of the earliest errand and part that threw one
     */
    List<T> collect(String stage);
}
