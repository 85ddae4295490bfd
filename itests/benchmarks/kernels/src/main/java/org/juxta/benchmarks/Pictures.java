package org.juxta.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.describe.Describer;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extract.Finder;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Samples;
import org.juxta.api.image.Window;
import org.juxta.descriptor.pixels.HistogramDescriptor;
import org.juxta.extractor.locales.Locales;
import org.juxta.imaging.ImageFiles;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Work on all decoded pictures of a folder, on one thread. */
@State(Scope.Benchmark)
public class Pictures {
    @Param("")
    public String input = "";

    private final Job job = new Job();
    private final Describer histogram = new HistogramDescriptor().describer(Arguments.NONE);
    private final Finder locales = new Locales().finder(Arguments.NONE, job);
    private final List<Decoded> pictures = new ArrayList<>();

    @Setup
    public void decode() throws IOException {
        ImageSet set = new ImageFiles().list(Path.of(input), Arguments.NONE, job);
        Rendering rendering = set.rendering();
        set.images()
                .forEach(entry ->
                        set.read(entry, image -> pictures.add(new Decoded(image.pixels(rendering), rendering))));
    }

    @Benchmark
    public void cube(Blackhole results) {
        pictures.forEach(picture -> results.consume(histogram.describe(picture.all())));
    }

    @Benchmark
    public void locales(Blackhole results) {
        pictures.forEach(picture -> results.consume(locales.find(picture, picture.rendering())));
    }

    private record Decoded(Pixels all, Rendering rendering) implements Image {
        @Override
        public int width() {
            return all.width();
        }

        @Override
        public int height() {
            return all.height();
        }

        @Override
        public int bands() {
            return all.bands();
        }

        @Override
        public boolean hasPalette() {
            return false;
        }

        @Override
        public Optional<MapTransform> mapTransform() {
            return Optional.empty();
        }

        @Override
        public Samples samples(Window window, int band) {
            throw new UnsupportedOperationException("only the 8-bit view is kept");
        }

        @Override
        public Pixels pixels(Window window, Rendering asked) {
            if (!window.equals(whole())) {
                throw new UnsupportedOperationException("only the whole picture is kept");
            }
            return all;
        }

        @Override
        public void close() {}
    }
}
