package org.juxta.imaging.tiff;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.juxta.api.image.MapTransform;
import org.juxta.imaging.raster.SampleType;
import org.juxta.toolkit.files.Faults;

/** What GeoTIFF and GDAL add to TIFF. */
final class GeoTags {
    private static final int PIXEL_SCALE = 33550;
    private static final int TIE_POINTS = 33922;
    private static final int TRANSFORMATION = 34264;
    private static final int KEYS = 34735;
    private static final int NODATA = 42113;

    private static final int MODEL_KEY = 1024;
    private static final int RASTER_KEY = 1025;
    private static final int GEOGRAPHIC_KEY = 2048;
    private static final int PROJECTED_KEY = 3072;
    private static final int GEOGRAPHIC_MODEL = 2;
    private static final int PIXEL_IS_POINT = 2;
    private static final int USER_DEFINED = 32767;

    private GeoTags() {}

    static double nodata(Tags tags, SampleType type) throws IOException {
        String text = tags.text(NODATA).toLowerCase(Locale.ROOT);
        try {
            double value = text.isEmpty() || text.endsWith("nan")
                    ? Double.NaN
                    : Double.parseDouble(text.replace("inf", "Infinity"));
            boolean single = type.kind() == SampleType.Kind.FLOAT && type.bytes() == Float.BYTES;
            return single ? (float) value : value;
        } catch (NumberFormatException e) {
            throw new IOException("its nodata value " + Faults.quote(text) + " is not a number");
        }
    }

    static Optional<MapTransform> transform(Tags tags) throws IOException {
        double[] matrix = tags.numbers(TRANSFORMATION);
        double[] scale = tags.numbers(PIXEL_SCALE);
        double[] tie = tags.numbers(TIE_POINTS);
        if (scale.length >= 2 && tie.length >= 6) {
            matrix = new double[] {
                scale[0], 0, 0, tie[3] - tie[0] * scale[0], 0, -scale[1], 0, tie[4] + tie[1] * scale[1]
            };
        } else if (matrix.length < 8) {
            return Optional.empty();
        }
        double[] keys = tags.numbers(KEYS);
        // Such a file gives the place of a pixel's centre, not of its corner.
        double shift = key(keys, RASTER_KEY) == PIXEL_IS_POINT ? 0.5 : 0;
        int code = key(keys, key(keys, MODEL_KEY) == GEOGRAPHIC_MODEL ? GEOGRAPHIC_KEY : PROJECTED_KEY);
        return Optional.of(new MapTransform(
                matrix[3] - shift * (matrix[0] + matrix[1]),
                matrix[0],
                matrix[1],
                matrix[7] - shift * (matrix[4] + matrix[5]),
                matrix[4],
                matrix[5],
                code > 0 && code < USER_DEFINED ? Optional.of("EPSG:" + code) : Optional.empty()));
    }

    private static int key(double[] keys, int wanted) {
        for (int at = 4; at + 3 < keys.length; at += 4) {
            if (keys[at] == wanted && keys[at + 1] == 0) {
                return (int) keys[at + 3];
            }
        }
        return 0;
    }
}
