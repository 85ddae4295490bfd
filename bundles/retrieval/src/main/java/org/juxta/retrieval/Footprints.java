package org.juxta.retrieval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.image.MapTransform;
import org.juxta.api.retrieval.Tile;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.CoordinateTransformFactory;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;

/** Takes tiles to longitude and latitude. Thread-safe. */
final class Footprints {
    private static final String WGS_84 = "+proj=longlat +datum=WGS84";

    /** Looking a code up takes a pass over the whole list of them. */
    private final Map<String, Optional<CoordinateTransform>> transforms = new HashMap<>();

    synchronized List<Tile.Place> of(Tile tile) {
        try {
            return tile.transform()
                    .flatMap(MapTransform::crs)
                    .flatMap(crs -> transforms.computeIfAbsent(crs, Footprints::toDegrees))
                    .map(transform -> ring(tile.corners(), transform))
                    .orElse(List.of());
        } catch (Proj4jException | IllegalStateException outsideItsDomain) {
            return List.of();
        }
    }

    private static Optional<CoordinateTransform> toDegrees(String crs) {
        CRSFactory systems = new CRSFactory();
        try {
            return Optional.of(new CoordinateTransformFactory()
                    .createTransform(systems.createFromName(crs), systems.createFromParameters("WGS 84", WGS_84)));
        } catch (Proj4jException unknown) {
            return Optional.empty();
        }
    }

    private static List<Tile.Place> ring(List<Tile.Place> corners, CoordinateTransform transform) {
        List<Tile.Place> ring = new ArrayList<>();
        for (Tile.Place corner : corners) {
            ProjCoordinate degrees =
                    transform.transform(new ProjCoordinate(corner.x(), corner.y()), new ProjCoordinate());
            if (!degrees.hasValidXandYOrdinates()) {
                return List.of();
            }
            ring.add(new Tile.Place(degrees.x, degrees.y));
        }
        // A tile across the antimeridian must not go round the world the other way.
        double west = ring.stream().mapToDouble(Tile.Place::x).min().orElseThrow();
        double east = ring.stream().mapToDouble(Tile.Place::x).max().orElseThrow();
        if (west < -90 && east > 90 && !spansTheWorld(corners, transform)) {
            ring.replaceAll(place -> place.x() < 0 ? new Tile.Place(place.x() + 360, place.y()) : place);
        }
        if (area(ring) < 0) {
            Collections.reverse(ring);
        }
        return ring;
    }

    private static boolean spansTheWorld(List<Tile.Place> corners, CoordinateTransform transform) {
        ProjCoordinate centre = new ProjCoordinate(
                (corners.get(0).x() + corners.get(2).x()) / 2,
                (corners.get(0).y() + corners.get(2).y()) / 2);
        return Math.abs(transform.transform(centre, new ProjCoordinate()).x) < 90;
    }

    /** Twice the area of a quadrilateral, which is positive if it runs counterclockwise. */
    private static double area(List<Tile.Place> ring) {
        return (ring.get(2).x() - ring.get(0).x())
                        * (ring.get(3).y() - ring.get(1).y())
                - (ring.get(3).x() - ring.get(1).x())
                        * (ring.get(2).y() - ring.get(0).y());
    }
}
