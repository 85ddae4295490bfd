package org.juxta.toolkit.scenes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * The objects of one scene that mark out parts of it, such as a tumour and its stroma. They have an area, and the
 * attribute {@code role=region}. Not thread-safe.
 */
public final class Regions {
    static final String ROLE = "role";
    static final String REGION = "region";

    private record Area(int object, IndexedPointInAreaLocator locator) {}

    private final STRtree areas = new STRtree();

    /** The regions of a scene, given the {@link #labels} of its collection. */
    public Regions(Scene scene, BitSet labels) {
        for (int object = 0; object < scene.size(); object++) {
            if (labels.get(scene.label(object))) {
                Geometry geometry = Geometries.of(scene.shape(object));
                areas.insert(geometry.getEnvelopeInternal(), new Area(object, new IndexedPointInAreaLocator(geometry)));
            }
        }
    }

    /** The labels that only regions have. */
    public static BitSet labels(SceneCollection scenes) {
        BitSet labels = new BitSet();
        labels.set(0, scenes.hasExtendedShapes() ? scenes.labels().size() : 0);
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size() && !labels.isEmpty(); object++) {
                if (labels.get(scene.label(object))
                        && !(REGION.equals(scene.attributes(object).get(ROLE))
                                && scene.hasShape(object)
                                && scene.shape(object).area() > 0)) {
                    labels.clear(scene.label(object));
                }
            }
        }
        return labels;
    }

    /** The regions that hold a point, on their boundary too, as objects of the scene in rising order. */
    public List<Integer> around(double x, double y) {
        Coordinate point = new Coordinate(x, y);
        List<Integer> found = new ArrayList<>();
        areas.query(new Envelope(point), item -> {
            if (item instanceof Area area && area.locator.locate(point) != Location.EXTERIOR) {
                found.add(area.object);
            }
        });
        Collections.sort(found);
        return found;
    }
}
