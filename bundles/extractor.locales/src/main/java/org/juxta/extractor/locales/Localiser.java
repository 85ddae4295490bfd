package org.juxta.extractor.locales;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Window;
import org.juxta.api.scene.TileGrid;
import org.juxta.extractor.locales.Settings.Feature;

/** Finds the dominant locales of one image, and names each area once. */
final class Localiser {
    static final int PIXELS_PER_STRIP = 1 << 22;

    /** A brighter locale that has this share of another's tiles says all that the other does. */
    private static final double CORE = 0.7;

    /** From this likeness on, two envelopes are the same area. */
    private static final double SAME = 0.6;

    private final TileGrid grid;
    private final Settings settings;
    private final Survey survey;

    private Localiser(TileGrid grid, Settings settings, Survey survey) {
        this.grid = grid;
        this.settings = settings;
        this.survey = survey;
    }

    /** The locales, heaviest first. */
    static List<Patch> find(TileGrid grid, Function<Window, Pixels> source, Settings settings, int pixelsPerStrip) {
        Localiser localiser = new Localiser(grid, settings, new Survey(grid, source, settings, pixelsPerStrip));
        List<Patch> patches = localiser.colours();
        localiser.survey.levels.ifPresent(levels -> patches.addAll(localiser.greys(levels)));
        int tones = patches.size();
        for (Patch texture : localiser.textures()) {
            int twin = twin(texture, patches.subList(0, tones));
            if (twin < 0) {
                patches.add(texture);
            } else {
                patches.set(twin, patches.get(twin).named(patches.get(twin).label() + "-" + texture.label()));
            }
        }
        patches.replaceAll(patch -> new Patch(patch.label(), Enclosure.of(patch.envelope()), patch.moments()));
        patches.sort(Comparator.comparingDouble(patch -> -patch.moments().mass()));
        return patches;
    }

    private List<Patch> grow(String label, long[] sums) {
        return Pyramid.grow(label, sums, grid, settings);
    }

    private List<Patch> colours() {
        List<Patch> patches = new ArrayList<>();
        for (Colour colour : Colour.values()) {
            patches.addAll(grow(colour.label(), survey.colours.of(colour.pixelClass(), colour.pixelClass())));
        }
        return patches;
    }

    /** Each step takes in all that is brighter, so these locales nest. */
    private List<Patch> greys(GreyLevels levels) {
        List<Patch> patches = new ArrayList<>(grow("black", survey.greys.of(GreyLevels.BLACK, GreyLevels.BLACK)));
        patches.addAll(grow("dark", survey.greys.of(GreyLevels.DARK, GreyLevels.DARK)));
        List<Patch> brighter = List.of();
        for (int step = GreyLevels.BRIGHTEST; step >= GreyLevels.MIDDLE; step--) {
            List<Patch> found = grow(levels.label(step), survey.greys.of(step, GreyLevels.BRIGHTEST));
            for (Patch patch : found) {
                double core = CORE * patch.envelope().tileCount();
                if (brighter.stream().noneMatch(inner -> inner.envelope().sharedTiles(patch.envelope()) >= core)) {
                    patches.add(patch);
                }
            }
            brighter = found;
        }
        return patches;
    }

    /** Stripes are rough too, which goes without saying. */
    private List<Patch> textures() {
        List<Patch> patches = new ArrayList<>();
        if (settings.wants(Feature.ORIENTATION)) {
            for (Edge edge : Edge.values()) {
                patches.addAll(grow(edge.label(), survey.edges.of(edge.pixelClass(), edge.pixelClass())));
            }
        }
        if (settings.wants(Feature.DENSITY)) {
            List<Patch> stripes = List.copyOf(patches);
            for (Patch rough : grow("rough", survey.edges.of(Edge.VERTICAL.pixelClass(), Edge.FALLING.pixelClass()))) {
                if (twin(rough, stripes) < 0) {
                    patches.add(rough);
                }
            }
        }
        // Any outline fills a line of tiles with edges. A texture has an interior.
        patches.removeIf(patch -> patch.envelope().tilesInInterior(patch.envelope()) == 0);
        return patches;
    }

    /** The place of the first locale that is the same area as this one, or -1. */
    private static int twin(Patch patch, List<Patch> others) {
        for (int at = 0; at < others.size(); at++) {
            if (Patch.likeness(patch.envelope(), others.get(at).envelope()) >= SAME) {
                return at;
            }
        }
        return -1;
    }
}
