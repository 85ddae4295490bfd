package org.juxta.annotations.files;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.bmp.BmpHeaderDirectory;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.gif.GifHeaderDirectory;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.png.PngDirectory;
import com.drew.metadata.webp.WebpDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.juxta.api.scene.Frame;

/** Reads the size of an image without decoding it. */
public final class ImageHeaders {
    /** From this EXIF orientation on, the stored image lies on its side. */
    private static final int FIRST_SIDEWAYS = 5;

    private record Tags(Class<? extends Directory> directory, int width, int height) {}

    /** EXIF comes last: it is a TIFF's header, but in other formats it may be left from before a crop. */
    private static final List<Tags> SIZES = List.of(
            new Tags(JpegDirectory.class, JpegDirectory.TAG_IMAGE_WIDTH, JpegDirectory.TAG_IMAGE_HEIGHT),
            new Tags(PngDirectory.class, PngDirectory.TAG_IMAGE_WIDTH, PngDirectory.TAG_IMAGE_HEIGHT),
            new Tags(WebpDirectory.class, WebpDirectory.TAG_IMAGE_WIDTH, WebpDirectory.TAG_IMAGE_HEIGHT),
            new Tags(BmpHeaderDirectory.class, BmpHeaderDirectory.TAG_IMAGE_WIDTH, BmpHeaderDirectory.TAG_IMAGE_HEIGHT),
            new Tags(GifHeaderDirectory.class, GifHeaderDirectory.TAG_IMAGE_WIDTH, GifHeaderDirectory.TAG_IMAGE_HEIGHT),
            new Tags(ExifIFD0Directory.class, ExifIFD0Directory.TAG_IMAGE_WIDTH, ExifIFD0Directory.TAG_IMAGE_HEIGHT));

    private ImageHeaders() {}

    /** The size of the upright image, to which labels refer. Empty if the header does not give it. */
    public static Optional<Frame> size(Path image) {
        try {
            Metadata metadata = ImageMetadataReader.readMetadata(image.toFile());
            boolean sideways =
                    number(metadata, ExifIFD0Directory.class, ExifIFD0Directory.TAG_ORIENTATION) >= FIRST_SIDEWAYS;
            for (Tags tags : SIZES) {
                double width = number(metadata, tags.directory, tags.width);
                double height = number(metadata, tags.directory, tags.height);
                if (width > 0 && height > 0) {
                    return Optional.of(sideways ? Frame.of(height, width) : Frame.of(width, height));
                }
            }
            return Optional.empty();
        } catch (IOException | ImageProcessingException | RuntimeException unknownOrDamaged) {
            return Optional.empty();
        }
    }

    /** A bitmap that is stored top down has a negative height. */
    private static double number(Metadata metadata, Class<? extends Directory> type, int tag) {
        Directory directory = metadata.getFirstDirectoryOfType(type);
        Integer value = directory == null ? null : directory.getInteger(tag);
        return value == null ? 0 : Math.abs((double) value);
    }
}
