package org.example;

import java.util.List;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.image.Pixels;
import org.osgi.service.component.annotations.Component;

/** Describes an image by how much of it is dark, how much is bright, and so on between. */
@Component
public final class MyDescriptor implements ImageDescriptor {
    private static final Parameter<Integer> SHADES =
            Parameter.integer("shades", "How many shades to tell apart", 2, 256).orElse(4);

    @Override
    public String name() {
        return "my-name";
    }

    @Override
    public String description() {
        return "The share of each shade of the first band";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SHADES);
    }

    @Override
    public Describer describer(Arguments arguments) {
        return new Shades(arguments.get(SHADES));
    }

    private record Shades(int count) implements Describer {
        @Override
        public int length() {
            return count;
        }

        @Override
        public String entry(int index) {
            return "shade " + (index + 1) + " of " + count;
        }

        @Override
        public Metric metric() {
            return Metric.MANHATTAN;
        }

        @Override
        public float[] describe(Pixels pixels) {
            byte[] plane = pixels.plane(0);
            int[] found = new int[count];
            for (int at = 0; at < plane.length; at++) {
                if (!pixels.missing().get(at)) {
                    found[(plane[at] & 0xFF) * count / 256]++;
                }
            }
            float total = plane.length - pixels.missing().cardinality();
            float[] shares = new float[count];
            for (int shade = 0; shade < count; shade++) {
                shares[shade] = found[shade] / total;
            }
            return shares;
        }
    }
}
