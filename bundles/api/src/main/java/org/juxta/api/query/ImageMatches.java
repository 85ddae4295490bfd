package org.juxta.api.query;

import java.util.List;

/**
 * The matches of a query in one image.
 *
 * @param scene the scene's place in its collection
 * @param matches at least one. Each has the place in the scene of each of the query's objects that must be there, and
 *     so is empty for a query that has none
 * @param cut whether the image has more matches than were asked for
 */
public record ImageMatches(int scene, List<List<Integer>> matches, boolean cut) {
    public ImageMatches {
        matches = matches.stream().map(List::copyOf).toList();
    }
}
