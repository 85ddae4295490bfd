package org.juxta.api.retrieval;

import java.util.List;
import org.juxta.api.image.Rendering;

/**
 * The tiles of an index that are nearest to some examples.
 *
 * @param descriptor the name of the index's descriptor
 * @param rendering how the index turns images into 8-bit pictures
 * @param searched how many tiles the index has
 * @param hits nearest first; ties are in the order of their tiles
 */
public record Matches(String descriptor, Rendering rendering, long searched, List<Example> examples, List<Hit> hits) {
    public Matches {
        examples = List.copyOf(examples);
        hits = List.copyOf(hits);
    }

    /** An image, or the part of it, that was searched for. */
    public record Example(String image, Tile tile) {}

    /**
     * A tile that was found.
     *
     * @param image the path below the indexed folder
     * @param example the example that it is nearest to
     * @param reasons the strongest first; none unless they were asked for and the file is as it was indexed
     */
    public record Hit(String image, Tile tile, double distance, Example example, List<Reason> reasons) {
        public Hit {
            reasons = List.copyOf(reasons);
        }
    }

    /**
     * An entry of the descriptions that speaks for a match.
     *
     * @param rule what the entry stands for
     * @param share its part of all that speaks for the match, from 0 to 1
     */
    public record Reason(String rule, double share, double inExample, double inHit) {}
}
