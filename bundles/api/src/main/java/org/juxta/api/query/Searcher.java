package org.juxta.api.query;

import java.util.BitSet;
import java.util.List;
import org.juxta.api.rule.Rule;
import org.osgi.annotation.versioning.ProviderType;

/** Answers queries about one collection under one model, for the length of one job. Call it from one thread. */
@ProviderType
public interface Searcher {
    /** The limit that keeps every match. */
    int ALL = Integer.MAX_VALUE;

    /** What can be counted. */
    enum Counted {
        IMAGES,
        UNITS,
        MATCHES,
        /** How often a bag, or labels alone, fit into the images without overlap. */
        OCCURRENCES,
        /** The objects that can take the position which the smallest share of its label can take. */
        PARTICIPATION,
        /** The objects that keep the query, read as an object rule. */
        OBJECTS
    }

    /**
     * Reads a query, or a pattern or rule that was printed for this collection and model.
     *
     * @throws org.juxta.api.InputException with the position of the mistake, and the nearest name if one is unknown
     */
    Query parse(String text);

    /**
     * The images in which a query holds, each with so many of its matches at most.
     *
     * @throws org.juxta.api.InputException if the matches are too many to hold
     */
    MatchSet find(Query query, int mostPerImage);

    /** Counts without holding the matches. */
    long count(Query query, Counted what);

    /** For each query, the places of the scenes in which it holds. */
    List<BitSet> images(List<Query> queries);

    /**
     * For each rule that was mined from this collection under this model, up to so many examples and as many
     * exceptions, no two from one image. The search for a rule ends as soon as it has them.
     */
    List<Cases> cases(List<Rule> rules, int most);

    /** The same for a query that is read as a rule: about images if it has an arrow, and else about its first object. */
    Cases cases(Query rule, int most);
}
