package org.juxta.extractor.locales;

import org.juxta.api.scene.TileEnvelope;

/** A locale of one image: its name, its tiles, and the moments of the pixels in and beside them that have its feature. */
record Patch(String label, TileEnvelope envelope, Moments moments) {
    Patch named(String name) {
        return new Patch(name, envelope, moments);
    }

    /** The share of the tiles of either envelope that both have. They lie on one grid. */
    static double likeness(TileEnvelope a, TileEnvelope b) {
        double shared = a.sharedTiles(b);
        return shared / (a.tileCount() + b.tileCount() - shared);
    }
}
