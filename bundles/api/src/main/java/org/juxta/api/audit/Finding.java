package org.juxta.api.audit;

import java.util.List;
import java.util.OptionalInt;

/**
 * An object that looks wrong. An object has one finding at most, under the rule that speaks most strongly against it.
 *
 * @param scene the scene's place in its collection
 * @param object its place in the scene; none where the image as a whole breaks a rule
 * @param others the places of the objects that the reason speaks of: the original of a duplicate, the nearest partner
 * @param rule the {@linkplain Convention#text text} of the convention that it breaks
 * @param reason in words: "intersects no person, as 243 of 246 tie objects do; the nearest is 35 away"
 * @param score from 0 to 1; the higher, the more suspicious
 */
public record Finding(
        int scene, OptionalInt object, List<Integer> others, Kind kind, String rule, String reason, double score) {
    /** What is wrong. */
    public enum Kind {
        /** It does not lie as a rule says. */
        PLACEMENT,
        /** Its image lacks something that a rule asks for. */
        MISSING,
        /** Another object has its label and nearly its shape. */
        DUPLICATE
    }

    public Finding {
        others = List.copyOf(others);
    }
}
