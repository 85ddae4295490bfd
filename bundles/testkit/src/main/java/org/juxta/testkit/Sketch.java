package org.juxta.testkit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;

/**
 * A scene as plain values, which can be made smaller.
 *
 * @param size of the image, if it is known
 */
record Sketch(int unit, Optional<Frame> size, List<Thing> things) implements Input<Sketch> {
    /** One object. */
    record Thing(int label, Shape shape) {
        Stream<Thing> smaller() {
            return Stream.concat(
                    label > 0 ? Stream.of(new Thing(0, shape)) : Stream.empty(),
                    simpler(shape).map(box -> new Thing(label, box)));
        }
    }

    /** A, B … Z, A1, B1 … */
    static String labelName(int label) {
        return (char) ('A' + label % 26) + (label < 26 ? "" : String.valueOf(label / 26));
    }

    static SceneCollection collection(List<Sketch> sketches) {
        SceneBuilder builder = new SceneBuilder();
        for (int at = 0; at < sketches.size(); at++) {
            Sketch sketch = sketches.get(at);
            int scene = builder.scene("s" + at);
            builder.descriptor(scene, RandomScenes.UNIT, "u" + sketch.unit);
            sketch.size.ifPresent(frame -> builder.size(scene, frame.width(), frame.height()));
            int id = 0;
            for (Thing thing : sketch.things) {
                builder.add(scene, builder.label(labelName(thing.label())), id++, thing.shape());
            }
        }
        return builder.build();
    }

    @Override
    public Stream<Sketch> smaller() {
        return Stream.concat(Input.shorter(things), Input.varied(things, Thing::smaller))
                .map(fewer -> new Sketch(unit, size, fewer));
    }

    private static Stream<Box> simpler(Shape shape) {
        Box box = shape.bounds();
        Stream.Builder<Box> boxes = Stream.<Box>builder()
                .add(Box.point(0, 0))
                .add(box)
                .add(new Box(box.minX(), box.minY(), box.minX(), box.maxY()))
                .add(new Box(box.minX(), box.minY(), box.maxX(), box.minY()));
        for (int divisor = 2; divisor > 0; divisor--) {
            boxes.add(new Box(cut(box.minX(), divisor), box.minY(), cut(box.maxX(), divisor), box.maxY()));
            boxes.add(new Box(box.minX(), cut(box.minY(), divisor), box.maxX(), cut(box.maxY(), divisor)));
        }
        return boxes.build().distinct().filter(simpler -> !simpler.equals(shape));
    }

    private static double cut(double coordinate, int divisor) {
        return (double) (long) (coordinate / divisor);
    }
}
