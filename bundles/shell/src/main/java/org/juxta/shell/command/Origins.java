package org.juxta.shell.command;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.juxta.api.Usage;
import org.juxta.api.pipeline.Choice;

/** What is known of how results came about, for as long as something else holds them. Thread-safe. */
final class Origins {
    /** The files behind a result, which no output may replace, the model that it was made under, and its extensions. */
    record Origin(Set<Path> files, Choice model, List<Usage> usages) {
        static final Origin UNKNOWN = new Origin(Set.of(), Choice.DEFAULT, List.of());
    }

    // Not a WeakHashMap, since two results that are equal can differ in origin.
    private final Map<WeakReference<Object>, Origin> origins = new LinkedHashMap<>();

    synchronized void put(Object result, Origin origin) {
        origins.keySet().removeIf(held -> held.refersTo(null) || held.refersTo(result));
        origins.put(new WeakReference<>(result), origin);
    }

    synchronized Origin of(Object result) {
        return origins.entrySet().stream()
                .filter(entry -> entry.getKey().refersTo(result))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Origin.UNKNOWN);
    }
}
