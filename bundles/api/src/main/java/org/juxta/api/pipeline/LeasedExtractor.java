package org.juxta.api.pipeline;

import java.nio.file.Path;
import java.util.List;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Rendering;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/** One version of an extractor for the length of one job. Never keep it beyond that. */
@ProviderType
public interface LeasedExtractor {
    String name();

    /** Lists the images of a file or folder. */
    ImageSet images(Path input);

    /** One scene for each of some images of a set, bar those that are skipped as bad. It uses the job's threads. */
    SceneCollection extract(ImageSet set, List<ImageEntry> images, Rendering rendering);

    /** Takes the extractor's last step over a whole collection, and makes each volume the unit of its slices. */
    SceneCollection finish(SceneCollection scenes);

    /** Whether a parameter bears on the last step alone. */
    boolean isFinishParameter(String parameter);

    /** All of the above, for a whole file or folder. */
    SceneCollection read(Path input);
}
