package org.juxta.descriptor.pixels;

import java.util.Arrays;
import java.util.List;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.image.Pixels;
import org.osgi.service.component.annotations.Component;

/** The share of the pixels in each cell of colour space. */
@Component
public final class HistogramDescriptor implements ImageDescriptor {
    @Override
    public String name() {
        return "histogram";
    }

    @Override
    public String description() {
        return "The share of each colour";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(ColourCells.LEVELS);
    }

    @Override
    public Describer describer(Arguments arguments) {
        return new Shares(new ColourCells(arguments.get(ColourCells.LEVELS)));
    }

    private record Shares(ColourCells cells) implements Describer {
        @Override
        public int length() {
            return cells.size();
        }

        @Override
        public String entry(int index) {
            return String.join(", ", cells.item(index, 0), cells.item(index, 1), cells.item(index, 2));
        }

        @Override
        public Metric metric() {
            return Metric.CHI_SQUARE;
        }

        @Override
        public float[] describe(Pixels pixels) {
            int[] counts = cells.count(pixels);
            double total = Arrays.stream(counts).sum();
            float[] shares = new float[counts.length];
            for (int cell = 0; cell < shares.length; cell++) {
                shares[cell] = (float) (counts[cell] / total);
            }
            return shares;
        }
    }
}
