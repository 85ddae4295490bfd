package org.juxta.imaging.picture;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageTypeSpecifier;
import org.juxta.imaging.raster.BytePlane;
import org.juxta.imaging.raster.Colours;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Limits;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.Tone;
import org.juxta.imaging.raster.WholeDecoder;

/** 8-bit JPEG, through the JDK's libjpeg. */
public final class JpegDecoder extends WholeDecoder {
    private final JpegSegments segments;
    private final Header header;

    /** Takes over the array. */
    public JpegDecoder(byte[] bytes) throws IOException {
        segments = new JpegSegments(bytes);
        header = new Header(
                segments.width(),
                segments.height(),
                Math.min(segments.components(), 3),
                Header.OPAQUE,
                Tone.Fixed.ofBits(Byte.SIZE, false),
                segments.turn());
    }

    public static boolean recognises(byte[] start) {
        return start.length > 2 && start[0] == (byte) 0xFF && start[1] == (byte) 0xD8;
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    protected Plane[] decode() throws IOException {
        return BytePlane.all(colours());
    }

    /** One plane of grey, or three of red, green and blue. */
    public byte[][] colours() throws IOException {
        if (segments.components() == 4) {
            return fromInks(components());
        }
        return read(reader -> {
            ImageReadParam settings = reader.getDefaultReadParam();
            settings.setDestination(canvas());
            return reader.read(0, settings).getRaster();
        });
    }

    /** The planes as they were coded, for a container that says itself what they mean. */
    public byte[][] components() throws IOException {
        return read(reader -> reader.readRaster(0, null));
    }

    private byte[][] read(Readers.Use<Raster> use) throws IOException {
        Limits.check(header.width(), header.height());
        List<String> warnings = new ArrayList<>();
        Raster raster = Readers.read("jpeg", segments.bytes(), reader -> {
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            return use.of(reader);
        });
        // libjpeg only warns of lost data, and paints the rest grey.
        if (warnings.size() > 1 && warnings.stream().anyMatch(warning -> warning.startsWith("Truncated"))) {
            throw new EOFException();
        }
        for (String warning : warnings) {
            if (warning.startsWith("Corrupt") && !warning.contains("extraneous")) {
                throw warning.contains("premature end") ? new EOFException() : new IOException(warning);
            }
        }
        return Readers.bytes(raster);
    }

    /** With the bands in libjpeg's order the reader copies whole rows, and otherwise single samples. */
    private BufferedImage canvas() {
        boolean grey = header.bands() == 1;
        return ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(grey ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                        grey ? new int[] {0} : new int[] {0, 1, 2},
                        DataBuffer.TYPE_BYTE,
                        false,
                        false)
                .createBufferedImage(header.width(), header.height());
    }

    /** Adobe stores inks inverted, and all other writers follow. YCCK undoes that for the first three. */
    private byte[][] fromInks(byte[][] planes) {
        if (segments.isYcck()) {
            Colours.fromYCbCr(planes);
        }
        for (int band = segments.isYcck() ? 3 : 0; band < 4; band++) {
            Colours.invert(planes[band]);
        }
        byte[][] colours = new byte[3][];
        Arrays.setAll(colours, band -> Colours.fromInk(planes[band], planes[3]));
        return colours;
    }
}
