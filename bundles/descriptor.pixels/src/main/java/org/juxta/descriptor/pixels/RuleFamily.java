package org.juxta.descriptor.pixels;

/** A small cube whose columns are things about a pixel and its neighbours. Each cell is one rule. */
interface RuleFamily {
    int size();

    /** A cell in words. */
    String rule(int cell);

    /** Numbers in proportion to the supports of the cells, over the places where all that they need has data. */
    int[] count(Surroundings scale);
}
