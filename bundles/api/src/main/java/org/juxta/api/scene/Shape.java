package org.juxta.api.scene;

/** Where an object lies. A shape includes its boundary. */
public sealed interface Shape permits Box, Region, TileEnvelope {
    /** The smallest box around the shape. */
    Box bounds();

    /** The x of the centroid; for a tile envelope, of its mass. */
    double centreX();

    /** The y of the centroid; for a tile envelope, of its mass. */
    double centreY();

    double area();

    /** The shape that lies in {@code to} as this one lies in {@code from}. */
    Shape moved(Frame from, Frame to);
}
