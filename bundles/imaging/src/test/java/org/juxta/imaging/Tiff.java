package org.juxta.imaging;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.plugins.tiff.TIFFTag;
import javax.imageio.stream.ImageOutputStream;

/** Writes TIFF with the JDK's writer. */
final class Tiff {
    private final List<BufferedImage> pages = new ArrayList<>();
    private final List<List<TIFFField>> fields = new ArrayList<>();
    private String compression = "";
    private boolean tiled;

    /** Adds a page with these samples, pixel by pixel. */
    Tiff page(int dataType, int width, int height, int bands, double... samples) {
        ColorModel colours = new ComponentColorModel(new Bands(bands), false, false, Transparency.OPAQUE, dataType);
        WritableRaster raster = colours.createCompatibleWritableRaster(width, height);
        raster.setPixels(0, 0, width, height, samples);
        return page(new BufferedImage(colours, raster, false, null));
    }

    Tiff page(BufferedImage image) {
        pages.add(image);
        fields.add(new ArrayList<>());
        return this;
    }

    /** Adds a tag to the last page. */
    Tiff tag(int number, int type, Object values) {
        fields.get(fields.size() - 1)
                .add(new TIFFField(new TIFFTag("tag", number, 1 << type), type, Array.getLength(values), values));
        return this;
    }

    Tiff nodata(String value) {
        return tag(42113, TIFFTag.TIFF_ASCII, new String[] {value});
    }

    Tiff coded(String compression, boolean tiled) {
        this.compression = compression;
        this.tiled = tiled;
        return this;
    }

    Path write(Path file) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (!compression.isEmpty()) {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionType(compression);
        }
        if (tiled) {
            settings.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setTiling(16, 32, 0, 0);
        }
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int page = 0; page < pages.size(); page++) {
                TIFFDirectory directory = TIFFDirectory.createFromMetadata(
                        writer.getDefaultImageMetadata(new ImageTypeSpecifier(pages.get(page)), settings));
                fields.get(page).forEach(directory::addTIFFField);
                writer.writeToSequence(new IIOImage(pages.get(page), null, directory.getAsMetadata()), settings);
            }
            writer.endWriteSequence();
        }
        return file;
    }

    /** Any number of bands that are not colours. */
    private static final class Bands extends ColorSpace {
        private static final long serialVersionUID = 1L;

        Bands(int count) {
            super(TYPE_2CLR, count);
        }

        @Override
        public float[] toRGB(float[] values) {
            throw new UnsupportedOperationException();
        }

        @Override
        public float[] fromRGB(float[] values) {
            throw new UnsupportedOperationException();
        }

        @Override
        public float[] toCIEXYZ(float[] values) {
            throw new UnsupportedOperationException();
        }

        @Override
        public float[] fromCIEXYZ(float[] values) {
            throw new UnsupportedOperationException();
        }
    }
}
