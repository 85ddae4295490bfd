package org.juxta.api.rule;

import java.util.List;
import java.util.Optional;
import org.juxta.api.relation.Radius;

/**
 * Something that holds in a collection more often than chance would have it.
 *
 * @param text the rule in the notation of queries
 * @param labels one for each object, the anchor's first
 * @param condition which images the rule is about, in words: "images with a person"
 * @param sentence the rule in words that its figures bear out: "nearly every tie is within a person"
 * @param radius within which its objects lie; a rule about a region has none, even where its set has one
 */
public record Rule(
        String text,
        Kind kind,
        List<String> labels,
        String condition,
        String sentence,
        Optional<Radius> radius,
        Measures measures,
        Evidence evidence) {
    /** What a rule counts. */
    public enum Kind {
        /** Objects of the anchor's label. */
        OBJECT,
        /** Images, or the units that they came from. */
        IMAGE
    }

    public Rule {
        labels = List.copyOf(labels);
    }

    @Override
    public String toString() {
        return text;
    }
}
