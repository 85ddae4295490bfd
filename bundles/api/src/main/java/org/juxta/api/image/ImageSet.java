package org.juxta.api.image;

import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The images of one input. Thread-safe.
 *
 * <pre>{@code
 * Rendering rendering = set.rendering();
 * job.parallel("looking", set.images().size(), index ->
 *         set.read(set.images().get(index), image -> look(index, image.pixels(rendering))));
 * }</pre>
 */
@ProviderType
public interface ImageSet {
    /** The images in order of their paths, but the slices of a volume together and in order of position. */
    List<ImageEntry> images();

    /**
     * The chosen bands, with one stretch for all the images that need one. The first call samples those images. To
     * treat later images alike, keep the result and use it for them.
     */
    Rendering rendering();

    /**
     * Opens an image for some work and closes it. An {@link org.juxta.api.InputException} from either is thrown on or,
     * under {@code --skip-bad}, counted in the summary, once per image.
     *
     * @return false if the image was skipped
     */
    boolean read(ImageEntry entry, Consumer<Image> work);
}
