package org.juxta.imaging.picture;

import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import org.juxta.api.image.Stretch;
import org.juxta.imaging.raster.BytePlane;
import org.juxta.imaging.raster.DeepPlane;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.Tone;
import org.juxta.imaging.raster.Turn;
import org.juxta.imaging.raster.WholeDecoder;

/** PNG, BMP and GIF, through the JDK. */
public final class PictureDecoder extends WholeDecoder {
    private final byte[] bytes;
    private final String format;
    private final Header header;

    public PictureDecoder(byte[] bytes, String format) throws IOException {
        this.bytes = bytes;
        this.format = format;
        Turn turn = format.equals("png") ? Exif.turnOfPng(bytes) : Turn.NONE;
        this.header = Readers.read(format, bytes, reader -> header(reader, turn));
    }

    private static Header header(ImageReader reader, Turn turn) throws IOException {
        ImageTypeSpecifier type = reader.getImageTypes(0).next();
        ColorModel colours = type.getColorModel();
        int bands = type.getNumBands();
        int alpha = colours.hasAlpha() && bands > 1 ? bands - 1 : Header.OPAQUE;
        return new Header(reader.getWidth(0), reader.getHeight(0), bands, alpha, tone(colours), turn);
    }

    private static Tone tone(ColorModel colours) {
        if (colours instanceof IndexColorModel palette) {
            int[] argb = new int[palette.getMapSize()];
            palette.getRGBs(argb);
            int white = argb.length - 1;
            // The JDK presents grey of 1, 2 or 4 bits as a palette.
            boolean grey = white > 0
                    && IntStream.rangeClosed(0, white)
                            .allMatch(index -> argb[index] == (0xFF000000 | (0x010101 * (index * 255 / white))));
            return grey ? new Tone.Fixed(new Stretch(0, white), false) : new Tone.Palette(argb, 0);
        }
        int bits = colours.getComponentSize(0);
        return bits > Byte.SIZE
                ? new Tone.Deep(false, colours.getNumColorComponents() == 3)
                : Tone.Fixed.ofBits(bits, false);
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    protected Plane[] decode() throws IOException {
        Raster raster = Readers.read(format, bytes, reader -> reader.read(0).getRaster());
        if (!(header.tone() instanceof Tone.Deep)) {
            return BytePlane.all(Readers.bytes(raster));
        }
        Plane[] planes = new Plane[raster.getNumBands()];
        Arrays.setAll(
                planes,
                band -> new DeepPlane(raster.getSamples(0, 0, header.width(), header.height(), band, (double[]) null)));
        return planes;
    }
}
