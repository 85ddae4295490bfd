package org.juxta.query;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Scene;

/** Finds one query in one scene after another. Not thread-safe. */
interface Matcher {
    /** Gives each match as the places of its objects, until the sink says no. Returns whether it did. */
    boolean match(Scene scene, Predicate<List<Integer>> sink);

    default boolean holdsIn(Scene scene) {
        return match(scene, objects -> false);
    }

    /** Makes a matcher for each thread. With {@code byId}, what they give does not depend on the order of rows. */
    static Supplier<Matcher> of(Corpus corpus, Query query, boolean byId) {
        if (query.bag()) {
            return () -> new BagMatcher(corpus, query, byId);
        }
        Plan plan = new Plan(corpus, query, query.clauses().size(), Plan.NONE);
        return () -> new ArrangementMatcher(corpus, plan, byId);
    }
}
