package org.juxta.descriptor.pixels;

import java.util.Arrays;

/** A pixel's brightness ⇒ its hue, either as they are or as differences from the pixels around it. */
final class ColourRules implements RuleFamily {
    /** What a pixel's colour is measured from. */
    private enum Origin {
        BLACK,
        NEAR,
        WIDE
    }

    static final RuleFamily PLAIN = new ColourRules(
            Origin.BLACK,
            Cuts.ofSize("brightness", 56, 92, 148),
            Cuts.ofSigned("redness", 3, 8, 16, 32),
            Cuts.ofSigned("yellowness", 3, 8, 16, 32));
    static final RuleFamily AGAINST_NEIGHBOURS = new ColourRules(
            Origin.NEAR,
            Cuts.ofSigned("brightness against neighbours", 1, 3, 9),
            Cuts.ofSigned("redness against them", 0.5, 2),
            Cuts.ofSigned("yellowness against them", 0.5, 2));
    static final RuleFamily AGAINST_SURROUNDINGS = new ColourRules(
            Origin.WIDE,
            Cuts.ofSigned("brightness against surroundings", 1.5, 5, 16),
            Cuts.ofSigned("redness against them", 1, 3, 8),
            Cuts.ofSigned("yellowness against them", 1, 3, 8));

    private final Origin origin;
    private final Cuts bright;
    private final Cuts red;
    private final Cuts yellow;

    private ColourRules(Origin origin, Cuts bright, Cuts red, Cuts yellow) {
        this.origin = origin;
        this.bright = bright;
        this.red = red;
        this.yellow = yellow;
    }

    @Override
    public int size() {
        return bright.count() * red.count() * yellow.count();
    }

    @Override
    public String rule(int cell) {
        int yellows = yellow.count();
        return bright.item(cell / yellows / red.count()) + " => " + red.item(cell / yellows % red.count()) + ", "
                + yellow.item(cell % yellows);
    }

    @Override
    public int[] count(Surroundings scale) {
        return switch (origin) {
            case BLACK -> {
                Plane black = new Plane(1, 1);
                yield count(scale.pixels(), new Scale(black, black, black), Integer.SIZE - 1);
            }
            case NEAR -> count(scale.pixels(), scale.near(), 0);
            case WIDE -> count(scale.pixels(), scale.wide(), 1);
        };
    }

    /** The origin is smaller than the pixels by so many halvings. */
    private int[] count(Scale pixels, Scale from, int halvings) {
        int width = pixels.brightness().width;
        float[] brights = pixels.brightness().values;
        float[] reds = pixels.redness().values;
        float[] yellows = pixels.yellowness().values;
        float[] fromBrights = from.brightness().values;
        float[] fromReds = from.redness().values;
        float[] fromYellows = from.yellowness().values;
        int redLevels = red.count();
        int yellowLevels = yellow.count();
        int unknown = size();
        int[] counts = new int[unknown + 1];
        int[] row = new int[width];
        for (int y = 0; y < pixels.brightness().height; y++) {
            int fromRow = from.brightness().row(y >> halvings);
            for (int x = 0; x < width; x++) {
                int at = y * width + x;
                int there = fromRow + (x >> halvings);
                float brighter = brights[at] - fromBrights[there];
                int cell = bright.level(brighter) * redLevels + red.level(reds[at] - fromReds[there]);
                row[x] = Float.isNaN(brighter)
                        ? unknown
                        : cell * yellowLevels + yellow.level(yellows[at] - fromYellows[there]);
            }
            // Apart from the loop above, so that no load there waits to learn where a count is stored.
            for (int cell : row) {
                counts[cell]++;
            }
        }
        return Arrays.copyOf(counts, unknown);
    }
}
