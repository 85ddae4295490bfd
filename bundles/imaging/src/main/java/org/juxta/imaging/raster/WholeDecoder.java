package org.juxta.imaging.raster;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.juxta.api.image.Window;

/** A format that is decoded all at once, at the first read. */
public abstract class WholeDecoder implements Decoder {
    private Plane @Nullable [] planes;

    protected abstract Plane[] decode() throws IOException;

    private synchronized Plane[] planes() throws IOException {
        if (planes == null) {
            Limits.check(header().width(), header().height());
            planes = decode();
        }
        return planes;
    }

    @Override
    public final Plane[] read(Window window, int[] bands) throws IOException {
        Plane[] all = planes();
        int width = header().width();
        boolean whole = window.area() == (long) width * header().height();
        Plane[] chosen = new Plane[bands.length];
        for (int index = 0; index < bands.length; index++) {
            Plane plane = all[bands[index]];
            chosen[index] = whole
                    ? plane
                    : plane.gather(window.width(), window.height(), window.y() * width + window.x(), 1, width);
        }
        return chosen;
    }
}
