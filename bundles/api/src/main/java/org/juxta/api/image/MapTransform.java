package org.juxta.api.image;

import java.util.Optional;

/**
 * Takes pixel coordinates to map coordinates. (0, 0) is the top left corner of the first pixel. The numbers are in the
 * order of GDAL's geotransform.
 *
 * @param crs the reference system, as {@code EPSG:32621}, if the file gives its code
 */
public record MapTransform(
        double originX,
        double xPerColumn,
        double xPerRow,
        double originY,
        double yPerColumn,
        double yPerRow,
        Optional<String> crs) {

    public double mapX(double x, double y) {
        return originX + x * xPerColumn + y * xPerRow;
    }

    public double mapY(double x, double y) {
        return originY + x * yPerColumn + y * yPerRow;
    }
}
