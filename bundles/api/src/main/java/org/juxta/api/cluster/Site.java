package org.juxta.api.cluster;

import java.util.function.Supplier;
import org.juxta.api.Job;
import org.osgi.annotation.versioning.ProviderType;

/** What an executor offers one run of an {@link Errand}. */
@ProviderType
public interface Site<O> {
    Job job();

    <S> S service(Class<S> type);

    /** Gives an item an address for {@link Spread#regrouped}, which may be any number, and sends it on. */
    void send(int address, O item);

    default void send(O item) {
        send(0, item);
    }

    /** What an earlier errand made of the same part under an equal key, if this executor still has it. */
    <V> V remembered(Object key, Class<V> type, Supplier<V> maker);
}
