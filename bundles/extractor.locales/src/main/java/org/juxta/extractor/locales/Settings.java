package org.juxta.extractor.locales;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;

/**
 * How the locales of one image are found.
 *
 * @param share of a tile's pixels, the part that must have a feature
 */
record Settings(int tile, double share, double leastMass, Set<Feature> features) {
    static final Parameter<Integer> TILE = Parameter.integer(
                    "tile", "The side of a tile, in pixels", 2, TileSums.WIDEST)
            .orElse(16);
    static final Parameter<Integer> FILL = Parameter.integer(
                    "tile-fill", "The percentage of a tile's pixels that must have a feature", 1, 100)
            .orElse(37);
    static final Parameter<Integer> MIN_MASS = Parameter.integer(
            "min-mass",
            "The fewest pixels in a locale; by default those of 1.5 tiles, and at least 32",
            1,
            Integer.MAX_VALUE);
    static final Parameter<String> FEATURES = Parameter.text(
                    "features",
                    "Any of colour, grey, density, orientation, and tone: colour where there is any, else grey")
            .orElse("tone,density,orientation");

    private static final int LEAST_USUAL_MASS = 32;

    /** What a tile can have. */
    enum Feature {
        TONE,
        COLOUR,
        GREY,
        DENSITY,
        ORIENTATION
    }

    static Settings of(Arguments arguments) {
        int tile = arguments.get(TILE);
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        for (String word : arguments.get(FEATURES).split(",", -1)) {
            try {
                features.add(Feature.valueOf(word.strip().toUpperCase(Locale.ROOT)));
            } catch (IllegalArgumentException e) {
                throw new InputException(
                        "--features takes tone, colour, grey, density and orientation, not '" + word + "'");
            }
        }
        int leastMass = arguments.find(MIN_MASS).orElse(Math.max(LEAST_USUAL_MASS, 3 * tile * tile / 2));
        return new Settings(tile, arguments.get(FILL) / 100.0, leastMass, features);
    }

    boolean wants(Feature feature) {
        return features.contains(feature);
    }
}
