package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.stream.Collectors;
import org.juxta.api.image.Image;
import org.juxta.api.image.Rendering;

/** The kind of data that an image holds. Vectors of different kinds say little about each other. */
record Bands(int count, boolean stretched) implements Comparable<Bands> {
    private static final int COLOURS = 3;

    static Bands of(Image image, Rendering rendering) {
        // Whatever follows red, green and blue in an ordinary picture is not looked at.
        boolean ordinary = !image.needsStretch() && rendering.bands().isEmpty();
        return new Bands(ordinary ? Math.min(COLOURS, image.colours()) : image.colours(), image.needsStretch());
    }

    static String inWords(Collection<Bands> kinds) {
        return kinds.stream().map(Bands::toString).collect(Collectors.joining(" or "));
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(count);
        out.writeBoolean(stretched);
    }

    static Bands read(DataInput in) throws IOException {
        return new Bands(in.readInt(), in.readBoolean());
    }

    @Override
    public int compareTo(Bands other) {
        return Comparator.comparingInt(Bands::count)
                .thenComparing(Bands::stretched)
                .compare(this, other);
    }

    @Override
    public String toString() {
        return count + (count == 1 ? " band" : " bands") + (stretched ? " deeper than 8 bits" : " of 8 bits");
    }
}
