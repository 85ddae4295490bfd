package org.juxta.api.retrieval;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.juxta.api.Job;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.pipeline.Choice;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Describes images, keeps their vectors in an index, and finds the nearest. A thread-safe OSGi service.
 *
 * <p>Bad images, settings other than an index's, and an index that is damaged, too old or too new are an {@link
 * org.juxta.api.InputException}.
 */
@ProviderType
public interface Retrieval {
    /** Describes each image of a file or folder, in order. */
    void describe(Path input, Choice descriptor, Job job, Consumer<Description> descriptions);

    /**
     * Brings an index up to date with a file or folder, whole or not at all. The index is a folder, which is made if
     * it does not exist.
     *
     * @param workers who describes the files, if not this job's threads
     * @throws org.juxta.api.JuxtaException if another job is writing the index
     */
    IndexChange index(Path index, Path input, IndexRequest request, Optional<Workers> workers, Job job);

    /** One batch of the work of {@link Workers}. It needs nothing but the files, and touches no index. */
    byte[] describe(byte[] recipe, List<Path> files, Job job);

    /** Exactly the tiles that comparing each with each example would find. */
    Matches similar(Path index, SimilarQuery query, Job job);

    /**
     * Queries a folder with each of its images, whose class is their subfolder.
     *
     * @param ks the numbers of hits to look at; those that the folder has too few images for are left out
     */
    List<Evaluation> evaluate(Path folder, List<Choice> descriptors, List<Integer> ks, Job job);

    /** Reads a tile from its file, as an index with this rendering sees it. */
    Pixels pixels(Tile tile, Rendering rendering, Job job);

    /** A tile's corners in WGS 84, counterclockwise; none if its reference system is not known. */
    List<Tile.Place> footprint(Tile tile);
}
