package org.juxta.query;

import java.util.List;
import java.util.function.Supplier;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Scene;

/** Reads a query as a rule, and tells who keeps it and who breaks it. Not thread-safe. */
interface Judge {
    /** Hears of each object or image that a rule applies to. */
    @FunctionalInterface
    interface Verdicts {
        /** The objects are as in {@link org.juxta.api.query.Cases}, and can be had during the call. */
        void accept(boolean kept, Supplier<List<Integer>> objects);
    }

    /** The labels without which the rule does not apply to an image. */
    List<String> labels();

    void judge(Scene scene, Verdicts verdicts);

    /** Whether a rule counts objects, and not images. */
    static boolean isAboutObjects(Query rule) {
        return !rule.hasArrow() && !rule.bag() && (rule.size() > 0 || ObjectJudge.isProhibition(rule));
    }

    static Judge of(Corpus corpus, Query rule) {
        return isAboutObjects(rule) ? new ObjectJudge(corpus, rule) : new ImageJudge(corpus, rule);
    }
}
