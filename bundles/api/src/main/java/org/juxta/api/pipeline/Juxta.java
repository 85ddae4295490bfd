package org.juxta.api.pipeline;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Finds extensions and leases them to jobs. A thread-safe OSGi service.
 *
 * <pre>{@code
 * try (Job job = new Job()) {
 *     SceneCollection scenes = juxta.read(Path.of("boxes.csv"), Choice.DEFAULT, job);
 *     RelatedScenes related = juxta.model(Choice.of("9dlt"), scenes, job).relate(scenes);
 * }
 * }</pre>
 *
 * When an extension leaves, the jobs that leased it stop with its name. An unknown name, or an argument that the
 * chosen extension does not take, is an {@link org.juxta.api.InputException}.
 */
@ProviderType
public interface Juxta {
    /** Every extension, and every plug-in jar that gave none, sorted by kind and name. */
    List<ExtensionInfo> extensions();

    /** Reads a file or a folder. Images that no reader claims go, with the arguments, to the default extractor. */
    SceneCollection read(Path input, Choice reader, Job job);

    /** The reader that recognises a file or folder, if one does. */
    Optional<String> readerOf(Path input, Job job);

    /** Whether {@link #read}, given no reader's name, takes a file or folder for plain images. */
    boolean isImages(Path input, Job job);

    /**
     * Leases a model for a collection. The default is {@code cover+compass}, or {@code none} where every object is a
     * point or has no shape.
     */
    LeasedModel model(Choice model, SceneCollection scenes, Job job);

    /** Leases an extractor. The default is {@code locales}. */
    LeasedExtractor extractor(Choice extractor, Job job);

    LeasedMiner miner(Choice miner, Job job);

    /** Leases an image descriptor. The default is {@code neighbour-rules}. */
    LeasedDescriptor descriptor(Choice descriptor, Job job);
}
