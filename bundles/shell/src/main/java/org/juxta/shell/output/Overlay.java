package org.juxta.shell.output;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.juxta.api.JuxtaException;
import org.juxta.api.image.Pixels;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.picture.Bitmaps;
import org.juxta.toolkit.picture.Contours;

/** Draws the outlines and labels of a scene on its image. A label has one colour throughout a collection. */
public final class Overlay {
    /** Smaller images are enlarged by a whole factor, to leave room for labels. */
    private static final int LEAST_SIDE = 640;
    /** In a fuller scene, only the first object of each label is named. */
    private static final int MOST_NAMED = 60;
    /** Steps of this size around the colour wheel keep any number of hues apart. */
    private static final double GOLDEN_TURN = 0.618034;

    private final BufferedImage canvas;
    private final Graphics2D pen;
    private final float line;
    private final List<Rectangle> tags = new ArrayList<>();

    private Overlay(Pixels pixels) {
        int side = Math.max(pixels.width(), pixels.height());
        int zoom = (LEAST_SIDE - 1) / side + 1;
        canvas = Bitmaps.resized(pixels, pixels.width() * zoom, pixels.height() * zoom);
        line = Math.max(2, side / 800f);
        pen = canvas.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setStroke(new BasicStroke(line, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    /** Writes a PNG file. */
    public static void write(Scene scene, Pixels pixels, OutputStream out) throws IOException {
        Overlay overlay = new Overlay(pixels);
        overlay.draw(scene, scene.imageSize().orElse(Frame.of(pixels.width(), pixels.height())));
        // ImageIO would otherwise copy the picture through a temporary file.
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(overlay.canvas, "png", stream);
        }
    }

    private void draw(Scene scene, Frame frame) {
        Frame picture = Frame.of(canvas.getWidth(), canvas.getHeight());
        Map<Integer, Point> named = new LinkedHashMap<>();
        Set<Integer> labels = new HashSet<>();
        for (int object = 0; object < scene.size(); object++) {
            if (scene.hasShape(object)) {
                Contours placed = Contours.of(scene.shape(object), frame, picture);
                pen.setColor(colour(scene.label(object)));
                pen.draw(outline(placed));
                if (labels.add(scene.label(object)) || scene.size() <= MOST_NAMED) {
                    named.put(object, new Point((int) placed.top().getX(), (int)
                            placed.top().getY()));
                }
            }
        }
        named.forEach(
                (object, anchor) -> tag(Text.printable(scene.labelName(object)), colour(scene.label(object)), anchor));
        pen.dispose();
    }

    private static Color colour(int label) {
        return Color.getHSBColor((float) (label * GOLDEN_TURN % 1), 0.7f, 1);
    }

    private java.awt.Shape outline(Contours contours) {
        if (contours.isPoint()) {
            return new Ellipse2D.Double(
                    contours.top().getX() - line, contours.top().getY() - line, 2 * line, 2 * line);
        }
        Path2D path = new Path2D.Double();
        for (double[] points : contours.rings()) {
            path.moveTo(points[0], points[1]);
            for (int at = 2; at < points.length; at += 2) {
                path.lineTo(points[at], points[at + 1]);
            }
        }
        return path;
    }

    /** Names an object above its anchor, or lower where another name is in the way. */
    private void tag(String label, Color colour, Point anchor) {
        FontMetrics metrics = metrics();
        Rectangle tag = new Rectangle(metrics.stringWidth(label) + 4, metrics.getHeight());
        tag.setLocation(
                Math.max(0, Math.min(anchor.x, canvas.getWidth() - tag.width)), Math.max(0, anchor.y - tag.height));
        while (tags.stream().anyMatch(tag::intersects) && tag.y + 2 * tag.height <= canvas.getHeight()) {
            tag.y += tag.height;
        }
        tags.add(tag);
        pen.setColor(colour);
        pen.fill(tag);
        pen.setColor(Color.BLACK);
        pen.drawString(label, tag.x + 2, tag.y + metrics.getAscent());
    }

    private FontMetrics metrics() {
        try {
            pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, Math.round(6 * line)));
            return pen.getFontMetrics();
        } catch (LinkageError | InternalError | RuntimeException noFonts) {
            throw new JuxtaException("cannot draw labels: Java finds no font; install fontconfig and any font");
        }
    }
}
