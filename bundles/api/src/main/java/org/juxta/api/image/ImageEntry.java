package org.juxta.api.image;

import java.nio.file.Path;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** An image that can be opened: a picture, a raster, or one slice of a volume. Thread-safe. */
@ProviderType
public interface ImageEntry {
    /** The descriptor that names the volume of a slice, which is its unit. Other images lack it. */
    String VOLUME = "volume";

    /**
     * The path below the input, as {@code cats/1.jpg}, or the name of a single file. Where a file holds several images
     * a mark follows, as in {@code head.nii.gz#12}. It does not depend on the other files.
     */
    String id();

    /** The file that holds the pixels. */
    Path file();

    /** {@code class} and {@code split} where subfolders give them, and {@link #VOLUME}; in order of their keys. */
    Map<String, String> descriptors();

    /** Opens it, or throws an {@link org.juxta.api.InputException} that names the file and the cause. */
    Image open();
}
