package org.juxta.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;
import org.juxta.relation.egenhofer.Egenhofer;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The topology of all pairs of polygons in each scene. Both sides prepare each polygon within the time. */
@State(Scope.Benchmark)
public class Polygons {
    @Param("")
    public String input = "";

    private final Relator relator = new Egenhofer().relator(Arguments.NONE);
    private final Vocabulary vocabulary = new Egenhofer().vocabulary(Arguments.NONE);
    private List<Scene> scenes = List.of();
    private List<List<Geometry>> geometries = List.of();

    @Setup
    public void readAndCompare() {
        scenes = List.copyOf(Services.read(input).scenes());
        geometries = scenes.stream()
                .map(scene -> IntStream.range(0, scene.size())
                        .mapToObj(object -> Geometries.of(scene.shape(object)))
                        .toList())
                .toList();
        if (!juxta().equals(relateNg())) {
            throw new IllegalStateException("RelateNG finds other relations");
        }
    }

    @Benchmark
    public List<String> juxta() {
        List<String> relations = new ArrayList<>();
        for (Scene scene : scenes) {
            short[] codes = new short[RelatedScenes.pairCount(scene)];
            relator.relateAll(scene, codes);
            for (short code : codes) {
                relations.add(vocabulary.name(code));
            }
        }
        return relations;
    }

    @Benchmark
    public List<String> relateNg() {
        List<String> relations = new ArrayList<>();
        for (List<Geometry> polygons : geometries) {
            for (int a = 0; a < polygons.size(); a++) {
                RelateNG prepared = RelateNG.prepare(polygons.get(a));
                for (int b = a + 1; b < polygons.size(); b++) {
                    relations.add(name(prepared.evaluate(polygons.get(b))));
                }
            }
        }
        return relations;
    }

    /** Outlines drawn at random never just touch. */
    private static String name(IntersectionMatrix matrix) {
        if (matrix.isDisjoint()) {
            return "disjoint";
        }
        return matrix.isWithin() ? "inside" : matrix.isContains() ? "contains" : "overlaps";
    }
}
