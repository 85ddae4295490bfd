package org.juxta.descriptor.pixels;

/**
 * What the rules can see of each pixel at one scale.
 *
 * @param near the mean around each pixel
 * @param wide the mean around each block of 2 × 2 pixels, which reaches twice as far
 */
record Surroundings(Scale pixels, Scale near, Scale wide, Edges edges) {}
