package org.juxta.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.juxta.api.image.Pixels;
import org.juxta.toolkit.picture.Bitmaps;

/** A small JPEG as a data address. It is made from the pixels alone, so nothing of a file's header gets into it. */
final class Thumbnail {
    static final int LONGEST_SIDE = 512;
    private static final float QUALITY = 0.72f;
    /** Pictures of half the size or less are shown enlarged, and their flaws with them. */
    private static final float QUALITY_OF_SMALL = 0.92f;

    private Thumbnail() {}

    static String of(Pixels pixels) {
        int side = Math.max(pixels.width(), pixels.height());
        double scale = Math.min(1, (double) LONGEST_SIDE / side);
        BufferedImage image = Bitmaps.resized(pixels, (int) Math.max(1, Math.round(pixels.width() * scale)), (int)
                Math.max(1, Math.round(pixels.height() * scale)));
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(side <= LONGEST_SIDE / 2 ? QUALITY_OF_SMALL : QUALITY);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, null), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
