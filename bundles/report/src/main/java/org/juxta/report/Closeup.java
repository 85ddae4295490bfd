package org.juxta.report;

import java.util.List;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.geometry.Boxes;

/** Chooses the part of a scene to show. In a crowded or a very large one, a few objects would be lost in the whole. */
final class Closeup {
    /** A scene with more objects is crowded, and its part holds about so many. */
    static final int CROWD = 150;

    private static final double LARGE_SIDE = 2048;
    private static final double LEAST_PART_OF_LARGE = 768;
    private static final double MARGIN = 1.5;
    private static final double ASPECT = 4.0 / 3;
    /** A larger part gains too little to be worth a picture of its own. */
    private static final double MOST_SHARE = 0.25;

    private Closeup() {}

    /** The part around some objects, with room for a circle of this radius about the first. */
    static Frame of(Scene scene, Frame frame, boolean hasPicture, List<Integer> objects, double radius) {
        boolean crowded = scene.size() > CROWD;
        if (!crowded && (objects.isEmpty() || !hasPicture || Math.max(frame.width(), frame.height()) <= LARGE_SIDE)) {
            return frame;
        }
        Box held = objects.stream()
                .map(scene::bounds)
                .reduce(Boxes::around)
                .orElse(Box.point(frame.minX() + frame.width() / 2, frame.minY() + frame.height() / 2));
        double area = frame.width() * frame.height();
        double least = crowded ? Math.sqrt(area * CROWD / scene.size() / ASPECT) / MARGIN : LEAST_PART_OF_LARGE;
        double needed = Math.max(2 * radius, Math.max(held.height(), held.width() / ASPECT));
        double tall = Math.max(least, MARGIN * needed);
        double height = Math.min(frame.height(), tall);
        double width = Math.min(frame.width(), ASPECT * tall);
        if (width * height > MOST_SHARE * area) {
            return frame;
        }
        return new Frame(
                start(held.centreX(), width, frame.minX(), frame.width()),
                start(held.centreY(), height, frame.minY(), frame.height()),
                width,
                height);
    }

    private static double start(double middle, double length, double first, double room) {
        return Math.max(first, Math.min(first + room - length, middle - length / 2));
    }
}
