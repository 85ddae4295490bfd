package org.juxta.engine;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.SceneCollection;

/** The latest relations, kept while memory allows, so that a second question about a collection starts at once. */
final class RelationCache {
    private static final int MOST_ENTRIES = 16;

    /** Names each factor by its registration, so that no other version of a model can ever match. */
    record Key(List<Long> factors, Arguments arguments) {}

    private record Entry(Key key, SoftReference<RelatedScenes> related) {}

    private final Deque<Entry> entries = new ArrayDeque<>();

    RelatedScenes get(Key key, SceneCollection scenes, Supplier<RelatedScenes> relating) {
        RelatedScenes related = find(key, scenes);
        if (related == null) {
            related = relating.get();
            put(key, related);
        }
        return related;
    }

    private synchronized @Nullable RelatedScenes find(Key key, SceneCollection scenes) {
        for (Entry entry : entries) {
            RelatedScenes related = entry.key().equals(key) ? entry.related().get() : null;
            if (related != null && related.scenes().equals(scenes)) {
                return related;
            }
        }
        return null;
    }

    private synchronized void put(Key key, RelatedScenes related) {
        entries.addFirst(new Entry(key, new SoftReference<>(related)));
        if (entries.size() > MOST_ENTRIES) {
            entries.removeLast();
        }
    }

    synchronized void clear() {
        entries.clear();
    }

    synchronized void forget(Registration<?> model) {
        entries.removeIf(entry -> entry.key().factors().contains(model.serial()));
    }
}
