package org.juxta.annotations.labelme;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.juxta.api.InputLimit;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Mask;
import org.juxta.api.scene.Region;

/** A mask as LabelMe embeds it: a PNG in Base64 that covers the box of its shape. */
final class MaskPicture {
    private MaskPicture() {}

    /** The pixels that are not 0. Empty if there are none, or if the text is no picture of the size of the box. */
    static Optional<Region> region(String base64, Box box) {
        InputLimit.PIXELS.check((long) box.area());
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try {
            reader.setInput(new MemoryCacheImageInputStream(
                    new ByteArrayInputStream(Base64.getDecoder().decode(base64))));
            boolean fits = Math.abs(reader.getWidth(0) - box.width()) <= 2
                    && Math.abs(reader.getHeight(0) - box.height()) <= 2;
            return fits ? region(reader.read(0).getRaster(), box) : Optional.empty();
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        } finally {
            reader.dispose();
        }
    }

    private static Optional<Region> region(Raster pixels, Box box) {
        int width = pixels.getWidth();
        Mask mask = new Mask(pixels.getHeight(), width);
        for (int at = 0; at < width * pixels.getHeight(); at++) {
            if (pixels.getSample(at % width, at / width, 0) != 0) {
                mask.fill(at, at + 1);
            }
        }
        return mask.transposedAt((int) box.minX(), (int) box.minY());
    }
}
