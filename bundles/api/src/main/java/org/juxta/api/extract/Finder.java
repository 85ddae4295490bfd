package org.juxta.api.extract;

import java.util.List;
import org.juxta.api.image.Image;
import org.juxta.api.image.Rendering;
import org.osgi.annotation.versioning.ConsumerType;

/** An extractor with its parameters set. It is called from many threads at once. */
@ConsumerType
@FunctionalInterface
public interface Finder {
    /**
     * The objects of one image, in its pixel coordinates. They depend on no other image.
     *
     * @param rendering what to give {@link Image#pixels}, so that all images of a collection are seen alike
     * @throws org.juxta.api.InputException if the image does not suit this extractor; the engine adds the file's name
     */
    List<Found> find(Image image, Rendering rendering);
}
