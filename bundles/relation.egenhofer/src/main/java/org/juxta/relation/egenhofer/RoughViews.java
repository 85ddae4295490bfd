package org.juxta.relation.egenhofer;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.relation.Estimates;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.toolkit.geometry.Outline;

/** The stages of progressive refinement: circles, then tiles four times and twice as wide as the envelopes' own. */
final class RoughViews {
    static final int COUNT = 3;

    private final TopologyRelator relator;
    private final int[] anything;
    private final Map<Topology, Map<Side, int[]>> fromCircles;
    private final Map<Topology, Map<Side, int[]>> fromCoarseTiles;

    RoughViews(TopologyRelator relator, Level level) {
        this.relator = relator;
        anything = IntStream.range(0, level.size()).toArray();
        fromCircles = Changes.FROM_CIRCLES.codes(level);
        fromCoarseTiles = Changes.FROM_COARSE_TILES.codes(level);
    }

    Estimates of(Scene scene, int stage) {
        if (stage > 0 && !(scene.shape(0) instanceof TileEnvelope)) {
            return (a, b) -> anything;
        }
        @Nullable Outline[] views = new @Nullable Outline[scene.size()];
        return (a, b) -> {
            Outline first = view(scene, a, stage, views);
            Outline second = view(scene, b, stage, views);
            Topology rough = stage == 0
                    ? relator.topology(first.circle(), second.circle(), scene.frame())
                    : relator.topology(first, second, scene.frame());
            Map<Side, int[]> row = requireNonNull((stage == 0 ? fromCircles : fromCoarseTiles).get(rough));
            return requireNonNull(row.get(Side.of(first.shape(), second.shape())));
        };
    }

    private static Outline view(Scene scene, int object, int stage, @Nullable Outline[] views) {
        Outline view = views[object];
        if (view == null) {
            view = new Outline(
                    stage > 0 && scene.shape(object) instanceof TileEnvelope envelope
                            ? envelope.coarsened(1 << (COUNT - stage))
                            : scene.shape(object));
            views[object] = view;
        }
        return view;
    }
}
