package org.juxta.annotations.files;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.bmp.BmpHeaderDirectory;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import com.drew.metadata.gif.GifHeaderDirectory;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.jpeg.JpegReader;
import com.drew.metadata.png.PngDirectory;
import com.drew.metadata.webp.WebpDirectory;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.juxta.api.scene.Frame;

/** Reads the size of an image without decoding it. */
public final class ImageHeaders {
    /** From this EXIF orientation on, the stored image lies on its side. */
    private static final int FIRST_SIDEWAYS = 5;

    private static final int LAST_ORIENTATION = 8;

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

    /** The size of the upright image, and the EXIF orientation that makes it so. */
    public record Header(Frame size, int orientation) {
        boolean isSideways() {
            return orientation >= FIRST_SIDEWAYS;
        }
    }

    /** Empty if the header gives no size. */
    public static Optional<Header> read(Path image) {
        try {
            Metadata metadata = metadata(image);
            int given = (int) number(metadata, ExifIFD0Directory.class, ExifIFD0Directory.TAG_ORIENTATION);
            int orientation = given >= 1 && given <= LAST_ORIENTATION ? given : 1;
            for (Tags tags : SIZES) {
                double width = number(metadata, tags.directory, tags.width);
                double height = number(metadata, tags.directory, tags.height);
                if (width > 0 && height > 0) {
                    return Optional.of(new Header(
                            orientation >= FIRST_SIDEWAYS ? Frame.of(height, width) : Frame.of(width, height),
                            orientation));
                }
            }
            return Optional.empty();
        } catch (IOException | ImageProcessingException | RuntimeException unknownOrDamaged) {
            return Optional.empty();
        }
    }

    /** Of a JPEG only two segments are read, which is several times quicker. */
    private static Metadata metadata(Path image) throws IOException, ImageProcessingException {
        try (BufferedInputStream in = new BufferedInputStream(Files.newInputStream(image))) {
            if (FileTypeDetector.detectFileType(in) == FileType.Jpeg) {
                return JpegMetadataReader.readMetadata(in, List.of(new JpegReader(), new ExifReader()));
            }
            if (!image.getFileSystem().equals(FileSystems.getDefault())) {
                return ImageMetadataReader.readMetadata(in);
            }
        }
        return ImageMetadataReader.readMetadata(image.toFile());
    }

    /** A bitmap that is stored top down has a negative height. */
    private static double number(Metadata metadata, Class<? extends Directory> type, int tag) {
        Directory directory = metadata.getFirstDirectoryOfType(type);
        Integer value = directory == null ? null : directory.getInteger(tag);
        return value == null ? 0 : Math.abs((double) value);
    }
}
