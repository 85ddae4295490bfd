package org.juxta.api.extract;

import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.Parameter;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ConsumerType;

/** Finds objects in images that have no annotations. Its name is what {@code --extractor} takes. */
@ConsumerType
public interface Extractor extends Extension {
    /** Prepares one job's work. */
    Finder finder(Arguments arguments, Job job);

    /**
     * A last step that needs the whole collection, such as dropping what every image has. A store keeps what the finder
     * gave, and takes this step each time that it is read. Scenes keep their ids, sizes and descriptors.
     */
    default SceneCollection finish(SceneCollection scenes, Arguments arguments, Job job) {
        return scenes;
    }

    /** Those of the parameters that only {@link #finish} reads. Users can change them when they read a store. */
    default List<Parameter<?>> finishParameters() {
        return List.of();
    }
}
