package org.example;

import java.util.IntSummaryStatistics;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Finder;
import org.juxta.api.extract.Found;
import org.juxta.api.image.Pixels;
import org.juxta.api.scene.Box;
import org.osgi.service.component.annotations.Component;

/** Finds one box around the bright pixels of an image. */
@Component
public final class MyExtractor implements Extractor {
    private static final Parameter<Integer> BRIGHT = Parameter.integer(
                    "bright", "The lowest level that is bright", 0, 255)
            .orElse(128);

    @Override
    public String name() {
        return "my-name";
    }

    @Override
    public String description() {
        return "A box around the bright pixels";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(BRIGHT);
    }

    @Override
    public Finder finder(Arguments arguments, Job job) {
        int bright = arguments.get(BRIGHT);
        return (image, rendering) -> find(image.pixels(rendering), bright);
    }

    private static List<Found> find(Pixels pixels, int bright) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        for (int band = 0; band < pixels.bands(); band++) {
            byte[] plane = pixels.plane(band);
            for (int at = 0; at < plane.length; at++) {
                if ((plane[at] & 0xFF) >= bright && !pixels.missing().get(at)) {
                    xs.accept(at % pixels.width());
                    ys.accept(at / pixels.width());
                }
            }
        }
        if (xs.getCount() == 0) {
            return List.of();
        }
        // Pixel (x, y) is the square from there to (x + 1, y + 1).
        return List.of(new Found("bright", new Box(xs.getMin(), ys.getMin(), xs.getMax() + 1, ys.getMax() + 1)));
    }
}
