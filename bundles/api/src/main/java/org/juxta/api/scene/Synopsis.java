package org.juxta.api.scene;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a collection comes to, without its scenes. A part of a collection needs it to be read as the whole would be. */
public final class Synopsis implements Serializable {
    private static final long serialVersionUID = 1L;

    final Set<String> labels = new TreeSet<>();
    final Layout layout = new Layout();
    private final Set<String> descriptorKeys = new TreeSet<>();
    private long scenes;
    private long objects;
    private long units;
    private @Nullable String unitKey;

    private Synopsis() {}

    public static Synopsis of(SceneCollection collection) {
        Synopsis synopsis = new Synopsis();
        synopsis.labels.addAll(collection.labels());
        synopsis.layout.include(collection.layout);
        synopsis.descriptorKeys.addAll(collection.descriptorKeys());
        synopsis.scenes = collection.sceneCount();
        synopsis.objects = collection.objectCount();
        synopsis.units =
                collection.scenes().stream().map(Scene::unit).distinct().count();
        synopsis.unitKey = collection.unitKey().orElse(null);
        return synopsis;
    }

    /** That of the whole, whose parts share no unit. */
    public static Synopsis sum(List<Synopsis> parts) {
        Synopsis whole = new Synopsis();
        for (Synopsis part : parts) {
            whole.labels.addAll(part.labels);
            whole.layout.include(part.layout);
            whole.descriptorKeys.addAll(part.descriptorKeys);
            whole.scenes += part.scenes;
            whole.objects += part.objects;
            whole.units += part.units;
            whole.unitKey = part.unitKey != null ? part.unitKey : whole.unitKey;
        }
        return whole;
    }

    public long scenes() {
        return scenes;
    }

    public long objects() {
        return objects;
    }

    public long units() {
        return units;
    }

    /** The builder's scenes, with the labels, the extent, the keys of descriptors and the unit of the whole. */
    public SceneCollection part(SceneBuilder builder) {
        builder.include(this);
        SceneCollection part = builder.build();
        for (String key : descriptorKeys) {
            part = part.descriptorKeys().contains(key) ? part : part.withDescriptor(key, new String[0]);
        }
        return unitKey == null ? part : part.withUnit(unitKey);
    }

    /** The part without any scene, which serves to choose models and to spell patterns. */
    public SceneCollection empty() {
        return part(new SceneBuilder());
    }
}
