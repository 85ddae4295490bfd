package org.juxta.relation.egenhofer;

import org.juxta.api.scene.TileEnvelope;

/** The {@link Facts} of two envelopes on one grid. They touch if they share a tile, and a core is an interior. */
final class TileFacts {
    private TileFacts() {}

    static int of(TileEnvelope a, TileEnvelope b) {
        int shared = a.sharedTiles(b);
        return shared == 0 ? 0 : Facts.touching(oneWay(a, b, shared), oneWay(b, a, shared));
    }

    private static int oneWay(TileEnvelope a, TileEnvelope b, int shared) {
        int inInterior = a.tilesInInterior(b);
        return Facts.oneWay(shared == a.tileCount(), inInterior > 0, inInterior == a.tileCount());
    }
}
