package org.juxta.testkit;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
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
                    simplifications().map(this::simplified).distinct().filter(simpler -> !equals(simpler)));
        }

        Thing simplified(UnaryOperator<Box> step) {
            return new Thing(label, step.apply(shape.bounds()));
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
        return Stream.of(Input.shorter(things), together(), Input.varied(things, Thing::smaller))
                .flatMap(variants -> variants)
                .map(fewer -> new Sketch(unit, size, fewer));
    }

    /** All shapes simplified in the same way, which keeps the ties between them. */
    private Stream<List<Thing>> together() {
        return simplifications()
                .map(step ->
                        things.stream().map(thing -> thing.simplified(step)).toList())
                .filter(simpler -> !simpler.equals(things));
    }

    private static Stream<UnaryOperator<Box>> simplifications() {
        return Stream.of(
                box -> Box.point(0, 0),
                box -> box,
                box -> new Box(box.minX(), box.minY(), box.minX(), box.maxY()),
                box -> new Box(box.minX(), box.minY(), box.maxX(), box.minY()),
                box -> cut(box, 2, 1),
                box -> cut(box, 1, 2),
                box -> cut(box, 1, 1));
    }

    private static Box cut(Box box, int byX, int byY) {
        return new Box(cut(box.minX(), byX), cut(box.minY(), byY), cut(box.maxX(), byX), cut(box.maxY(), byY));
    }

    private static double cut(double coordinate, int divisor) {
        return (double) (long) (coordinate / divisor);
    }
}
