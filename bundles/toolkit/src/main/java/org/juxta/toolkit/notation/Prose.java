package org.juxta.toolkit.notation;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts parts of the notation in English. */
public final class Prose {
    private static final Map<String, String> IRREGULAR =
            Map.of("coincides", "coincides with", "same-place", "is in the same place as");

    private Prose() {}

    /** "is within and above", or "intersects and is below". A word that ends in s is taken for a verb. */
    public static String predicate(String relation) {
        return Stream.of(relation.split("\\+", -1))
                .map(word -> IRREGULAR.getOrDefault(word, (word.endsWith("s") ? "" : "is ") + word.replace('-', ' ')))
                .collect(Collectors.joining(" and "))
                .replaceFirst("^(is .* and )is ", "$1");
    }
}
