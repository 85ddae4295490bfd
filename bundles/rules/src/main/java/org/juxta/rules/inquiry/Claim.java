package org.juxta.rules.inquiry;

import java.util.List;
import java.util.Optional;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.Enrichment;
import org.juxta.api.rule.Rule;

/** What a candidate says, apart from its figures. */
public interface Claim {
    /** A claim's place in a short list. */
    public enum Standing {
        PLAIN,
        /** It says "to none". A short list has at most five such rules. */
        AVOIDANCE,
        /** It takes at most a quarter of a short list, unless plain rules leave room. */
        SECONDARY
    }

    /** The texts of a {@link Rule}. No two claims have the same {@code text}. */
    record Wording(
            String text, Rule.Kind kind, List<String> labels, String condition, String sentence, String nullModel) {}

    /** What the claim is about, as a value with {@code equals}. Only claims about one subject can repeat each other. */
    Object subject();

    /** Whether this claim, being significant and the more telling, leaves another of its subject nothing to add. */
    default boolean explains(Claim lessTelling) {
        return true;
    }

    /** Weighs a claim's gain in confidence against that of others of its subject: below 1 for a clumsier one. */
    default double clarity() {
        return 1;
    }

    /** Weighs a claim's score against all others: below 1 for one that is beside the question. */
    default double relevance() {
        return 1;
    }

    /** Whether it only tells how the objects were extracted. */
    default boolean isForegone() {
        return false;
    }

    /** Of claims about one subject, the one with the highest value is told. */
    default double telling(Candidate figures) {
        return figures.gain() * clarity();
    }

    /** What rules are ranked by: the gain that the evidence vouches for. */
    default double score(Candidate figures) {
        double sure = Candidate.wilsonLowerBound(figures.measures().confidence(), figures.witnesses())
                - figures.measures().expected();
        return Math.min(sure, sure * relevance());
    }

    default Standing standing() {
        return Standing.PLAIN;
    }

    default Optional<Radius> radius() {
        return Optional.empty();
    }

    default Optional<Enrichment> enrichment() {
        return Optional.empty();
    }

    /** Called for few claims, so it may be slow. */
    Wording wording(Candidate figures);
}
