package org.juxta.imaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.juxta.imaging.picture.JpegDecoder;
import org.juxta.imaging.picture.PictureDecoder;
import org.juxta.imaging.raster.Decoder;
import org.juxta.imaging.raster.Part;
import org.juxta.toolkit.files.FileNames;

/** Chooses the decoder of each file in one listing. */
final class Formats {
    static boolean isImage(Path file) {
        return FileNames.isImage(FileNames.name(file));
    }

    List<Part> parts(Path file) {
        return List.of(Part.whole(() -> picture(file)));
    }

    private static Decoder picture(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return JpegDecoder.recognises(bytes) ? new JpegDecoder(bytes) : new PictureDecoder(bytes, "png");
    }
}
