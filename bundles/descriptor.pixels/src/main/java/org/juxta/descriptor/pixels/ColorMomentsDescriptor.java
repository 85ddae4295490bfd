package org.juxta.descriptor.pixels;

import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.osgi.service.component.annotations.Component;

/** The three colour moments of Stricker and Orengo (1995), on the bands as they are. */
@Component
public final class ColorMomentsDescriptor implements ImageDescriptor {
    private static final List<String> MOMENTS = List.of("mean", "deviation", "skew");

    @Override
    public String name() {
        return "color-moments";
    }

    @Override
    public String description() {
        return "The mean, deviation and skew of each band";
    }

    @Override
    public Describer describer(Arguments arguments) {
        List<String> names = IntStream.range(0, Bands.COUNT)
                .boxed()
                .flatMap(band -> MOMENTS.stream().map(moment -> moment + " of " + Bands.name(band)))
                .toList();
        return new Statistics(names, ColorMomentsDescriptor::moments);
    }

    private static float[] moments(Pixels pixels) {
        Plane[] bands = {Plane.mix(pixels, 4, 0, 0), Plane.mix(pixels, 0, 4, 0), Plane.mix(pixels, 0, 0, 4)};
        float[] figures = new float[bands.length * MOMENTS.size()];
        int at = 0;
        for (Plane band : bands) {
            Moments moments = Moments.of(band.values);
            figures[at++] = moments.mean();
            figures[at++] = moments.deviation();
            figures[at++] = moments.skew();
        }
        return figures;
    }
}
