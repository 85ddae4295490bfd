package org.juxta.report;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.Image;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Window;
import org.juxta.api.report.Backdrops.Backdrop;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.geometry.Boxes;

/**
 * What a scene is drawn on: its image where that fits the annotation, and else a blank frame.
 *
 * @param frame in the scene's coordinates
 * @param note what the reader must know of it, or nothing
 */
record Ground(Frame frame, Optional<Backdrop> backdrop, String note) {
    /** Boxes as people draw them overhang their image a little. */
    private static final double OVERHANG = 1.05;

    private static final double MARGIN = 0.07;
    /** The rounding of a resized image's sides, in pixels. */
    private static final double ROUNDING = 1;

    static Ground blank(Scene scene, String note) {
        return new Ground(scene.imageSize().orElseGet(() -> around(scene)), Optional.empty(), note);
    }

    /** The extent of the whole collection may be far larger than one scene. */
    private static Frame around(Scene scene) {
        return IntStream.range(0, scene.size())
                .filter(scene::hasShape)
                .mapToObj(scene::bounds)
                .reduce(Boxes::around)
                .filter(all -> all.width() + all.height() > 0)
                .map(all -> {
                    double margin = MARGIN * Math.max(all.width(), all.height());
                    return new Frame(
                            all.minX() - margin,
                            all.minY() - margin,
                            all.width() + 2 * margin,
                            all.height() + 2 * margin);
                })
                .orElse(scene.frame());
    }

    static Ground of(Scene scene, Backdrop backdrop, Job job) {
        Frame actual;
        try (Image image = backdrop.entry().open()) {
            actual = Frame.of(image.width(), image.height());
        } catch (InputException unreadable) {
            return blank(scene, Album.UNREADABLE);
        }
        Frame stated = scene.imageSize().orElse(actual);
        if (scene.imageSize().isEmpty() ? overhangs(scene, actual) : !areAlike(stated, actual)) {
            job.tally("images that do not fit their annotations, and are left out of the report", 1);
            String fault = scene.imageSize().isEmpty() ? "objects lie outside it" : "annotated as " + size(stated);
            return blank(scene, "not drawn on the image: it is " + size(actual) + ", but " + fault);
        }
        if (stated.equals(actual)) {
            return new Ground(actual, Optional.of(backdrop), "");
        }
        job.tally("images in the report that are scaled to the size that their annotations state", 1);
        return new Ground(stated, Optional.of(backdrop), "image of " + size(actual) + ", annotated as " + size(stated));
    }

    /** Whether the one is a resized copy of the other. A picture that was turned or cut is not. */
    private static boolean areAlike(Frame a, Frame b) {
        double longest = Math.max(Math.max(a.width(), a.height()), Math.max(b.width(), b.height()));
        return Math.abs(a.width() * b.height() - a.height() * b.width()) <= ROUNDING * longest;
    }

    private static boolean overhangs(Scene scene, Frame image) {
        return IntStream.range(0, scene.size())
                .filter(scene::hasShape)
                .mapToObj(scene::bounds)
                .anyMatch(box -> box.maxX() > OVERHANG * image.width() + ROUNDING
                        || box.maxY() > OVERHANG * image.height() + ROUNDING);
    }

    private static String size(Frame frame) {
        return String.format(Locale.ROOT, "%.0f × %.0f", frame.width(), frame.height());
    }

    /** The pixels under a part of the frame. */
    Pixels pixels(Frame part) {
        Backdrop source = backdrop.orElseThrow();
        try (Image image = source.entry().open()) {
            double across = image.width() / frame.width();
            double down = image.height() / frame.height();
            int left = Math.min(image.width() - 1, (int) Math.round(part.minX() * across));
            int top = Math.min(image.height() - 1, (int) Math.round(part.minY() * down));
            Window window = new Window(
                    left,
                    top,
                    length(part.width() * across, image.width() - left),
                    length(part.height() * down, image.height() - top));
            return image.pixels(window, source.set().rendering());
        }
    }

    private static int length(double wanted, int most) {
        return (int) Math.max(1, Math.min(most, Math.round(wanted)));
    }
}
