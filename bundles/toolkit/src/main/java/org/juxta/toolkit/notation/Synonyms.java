package org.juxta.toolkit.notation;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Words that people, or other models, use for a relation. Spelling alone would answer "inside" with "beside". */
final class Synonyms {
    private static final List<String> NEARNESS = List.of("near", "close-to", "next-to");
    private static final List<List<String>> GROUPS = List.of(
            List.of("within", "inside", "in", "covered-by"),
            List.of("around", "contains", "covers", "encloses", "surrounds"),
            List.of("intersects", "overlaps", "touches", "meets", "partly-over"),
            List.of("apart", "disjoint", "outside"),
            List.of("coincides", "equals"),
            List.of("above", "over", "on"),
            List.of("below", "under", "beneath"));

    private Synonyms() {}

    /** What to write for a word that is none of the known relations. */
    static Optional<String> advice(String word, Collection<String> known) {
        String plain = word.toLowerCase(Locale.ROOT);
        if (NEARNESS.contains(plain)) {
            return Optional.of("for nearness, name both objects with a comma between them, and give --radius");
        }
        return GROUPS.stream()
                .filter(group -> group.contains(plain))
                .flatMap(List::stream)
                .filter(known::contains)
                .findFirst()
                .map(relation -> "did you mean " + relation + "?");
    }
}
