package org.juxta.imaging;

import java.nio.file.Path;
import java.util.Map;
import org.juxta.api.image.ImageEntry;
import org.juxta.imaging.raster.Part;

record FileEntry(String id, Path file, Map<String, String> descriptors, Part part) implements ImageEntry {
    @Override
    public OpenImage open() {
        return new OpenImage(file, Decoding.of(file, () -> part.opener().open()));
    }
}
