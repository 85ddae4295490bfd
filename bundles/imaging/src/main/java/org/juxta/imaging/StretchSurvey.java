package org.juxta.imaging;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Stretch;
import org.juxta.api.image.Window;
import org.juxta.toolkit.files.FileNames;

/** Finds one stretch per plane for a collection, from an even sample of the images that need one. */
final class StretchSurvey {
    private static final int MOST_IMAGES = 128;
    private static final int MOST_VALUES = 1 << 20;
    /** The share of values that is clipped at either end. Small, since what is rare and bright often matters most. */
    private static final double CLIPPED = 0.001;
    /** A large raster is sampled in a grid of this many patches each way. */
    private static final int PATCHES = 6;

    private static final int PATCH_SIZE = 256;

    private final ImageSet set;
    private final List<Integer> bands;
    private final Job job;

    StretchSurvey(ImageSet set, List<Integer> bands, Job job) {
        this.set = set;
        this.bands = bands;
        this.job = job;
    }

    List<Stretch> stretches() {
        List<ImageEntry> all = set.images().stream()
                .filter(entry -> !Set.of("jpg", "jpeg").contains(FileNames.extension(entry.file())))
                .toList();
        int[] planes = new int[all.size()];
        job.parallel(
                "reading headers",
                all.size(),
                index -> set.read(
                        all.get(index), image -> planes[index] = ((OpenImage) image).stretchedBands(bands).length));
        int[] deep = IntStream.range(0, planes.length)
                .filter(index -> planes[index] > 0)
                .toArray();
        int count = Math.min(deep.length, MOST_IMAGES);
        boolean[] colours = new boolean[count];
        double[][][] values = new double[Arrays.stream(planes).max().orElse(0)][count][0];
        job.parallel(
                "measuring the stretch",
                count,
                index -> set.read(all.get(deep[spread(index, count, deep.length)]), image -> {
                    int[] chosen = ((OpenImage) image).stretchedBands(bands);
                    colours[index] = ((OpenImage) image).hasDeepColours();
                    for (int plane = 0; plane < chosen.length; plane++) {
                        values[plane][index] = sample(image, chosen[plane], MOST_VALUES / count);
                    }
                }));
        if (bands.isEmpty() && IntStream.range(0, count).anyMatch(index -> colours[index])) {
            // Red, green and blue share one stretch, or hues would change.
            return Collections.nCopies(
                    values.length,
                    stretch(Arrays.stream(values).flatMap(Arrays::stream).toArray(double[][]::new)));
        }
        return Arrays.stream(values).map(StretchSurvey::stretch).toList();
    }

    /** The middle of one of {@code count} equal parts of a length. */
    private static int spread(int index, int count, int length) {
        return (int) ((2L * index + 1) * length / (2L * count));
    }

    private static double[] sample(Image image, int band, int wanted) {
        List<Window> patches = patches(image);
        DoubleStream.Builder sample = DoubleStream.builder();
        // Random places, since a fixed step can fall on the same few columns in every row.
        Random random = new Random(0);
        for (Window patch : patches) {
            double[] values = image.samples(patch, band).values();
            int count = Math.min(values.length, wanted / patches.size());
            for (int index = 0; index < count; index++) {
                sample.add(values[count == values.length ? index : random.nextInt(values.length)]);
            }
        }
        return sample.build().filter(Double::isFinite).toArray();
    }

    private static List<Window> patches(Image image) {
        if (image.whole().area() <= PATCHES * PATCHES * PATCH_SIZE * PATCH_SIZE) {
            return List.of(image.whole());
        }
        int width = Math.min(PATCH_SIZE, image.width());
        int height = Math.min(PATCH_SIZE, image.height());
        return IntStream.range(0, PATCHES * PATCHES)
                .mapToObj(patch -> new Window(
                        spread(patch % PATCHES, PATCHES, image.width() - width),
                        spread(patch / PATCHES, PATCHES, image.height() - height),
                        width,
                        height))
                .toList();
    }

    private static Stretch stretch(double[][] samples) {
        double[] sorted =
                Arrays.stream(samples).flatMapToDouble(Arrays::stream).sorted().toArray();
        int last = sorted.length - 1;
        if (last < 0) {
            return new Stretch(0, 255);
        }
        for (int cut : new int[] {(int) (CLIPPED * last), 0}) {
            if (sorted[cut] < sorted[last - cut] && Double.isFinite(sorted[last - cut] - sorted[cut])) {
                return new Stretch(sorted[cut], sorted[last - cut]);
            }
        }
        return new Stretch(sorted[0], sorted[0] + Math.max(1, Math.abs(sorted[0])));
    }
}
