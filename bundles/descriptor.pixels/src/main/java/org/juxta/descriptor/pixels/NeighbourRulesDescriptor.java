package org.juxta.descriptor.pixels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.juxta.api.Job;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.Embedding;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.osgi.service.component.annotations.Component;

/** Rules between each pixel and its neighbours, at four scales, in a space that is adapted to the collection. */
@Component
public final class NeighbourRulesDescriptor implements ImageDescriptor {
    private static final int SCALES = 4;
    private static final int SAMPLE = 5_000;

    @Override
    public String name() {
        return "neighbour-rules";
    }

    @Override
    public String description() {
        return "Rules between neighbouring pixels at four scales, adapted to the collection";
    }

    @Override
    public Describer describer(Arguments arguments) {
        List<RuleFamily> families = List.of(
                ColourRules.AGAINST_NEIGHBOURS,
                ColourRules.AGAINST_SURROUNDINGS,
                new FlankRules(),
                new AlignmentRules(),
                new GrainRules());
        List<Cube> cubes = new ArrayList<>();
        int start = 0;
        for (int scale = 0; scale < SCALES; scale++) {
            for (RuleFamily family : families) {
                cubes.add(new Cube(family, scale, start));
                start += family.size();
            }
        }
        // Plain colours hardly change with the scale, so one is enough.
        cubes.add(new Cube(ColourRules.PLAIN, 1, start));
        return new Cubes(List.copyOf(cubes));
    }

    /** One family at one scale, and where its entries start in a description. */
    private record Cube(RuleFamily family, int scale, int start) {
        int end() {
            return start + family.size();
        }

        /** Writes the square root of each support, so that rare rules are heard beside common ones. */
        void describe(Surroundings surroundings, float[] description) {
            int[] counts = family.count(surroundings);
            double total = Math.max(1, Arrays.stream(counts).asLongStream().sum());
            for (int cell = 0; cell < counts.length; cell++) {
                description[start + cell] = (float) Math.sqrt(counts[cell] / total);
            }
        }
    }

    private record Cubes(List<Cube> cubes) implements Describer {
        @Override
        public int length() {
            return cubes.get(cubes.size() - 1).end();
        }

        @Override
        public String entry(int index) {
            Objects.checkIndex(index, length());
            Cube cube =
                    cubes.stream().filter(any -> index < any.end()).findFirst().orElseThrow();
            return "at " + (1 << cube.scale) + " px: " + cube.family.rule(index - cube.start);
        }

        @Override
        public Metric metric() {
            return Metric.SQUARED_EUCLIDEAN;
        }

        @Override
        public float[] describe(Pixels pixels) {
            float[] description = new float[length()];
            Scale here = Scale.of(pixels);
            Scale near = here.smoothed();
            for (int scale = 0; scale < SCALES; scale++) {
                Scale coarser = here.halved();
                Scale wide = coarser.smoothed();
                Surroundings surroundings = new Surroundings(here, near, wide, new Edges(here.brightness()));
                for (Cube cube : cubes) {
                    if (cube.scale == scale) {
                        cube.describe(surroundings, description);
                    }
                }
                here = coarser;
                near = wide;
            }
            return description;
        }

        @Override
        public int sampleSize() {
            return SAMPLE;
        }

        @Override
        public byte[] learn(List<float[]> sample, Job job) {
            return new Adaptation(job)
                    .learn(sample, cubes.stream().mapToInt(Cube::end).toArray())
                    .map(Projection::encode)
                    .orElseGet(() -> new byte[0]);
        }

        @Override
        public Embedding embedding(byte[] learned) {
            return learned.length == 0 ? Embedding.identity(length()) : Projection.decode(learned, length());
        }
    }
}
