package org.juxta.rules.placement;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A conclusion about an anchor and several companions.
 *
 * @param arms for each companion of a setting, the number of the phrase that the anchor is to it, or {@link #ANY}
 */
public record Star(List<Integer> arms) {
    static final int ANY = -1;

    Star with(int phrase) {
        return new Star(Stream.concat(arms.stream(), Stream.of(phrase)).toList());
    }

    int size() {
        return arms.size();
    }

    Star only(int arm) {
        return masked(arm, true);
    }

    Star without(int arm) {
        return masked(arm, false);
    }

    /** Companions of one label can swap arms. This tells the one spelling in which their phrases rise. */
    public boolean isInOrder(List<Integer> companions) {
        return IntStream.range(1, size())
                .noneMatch(arm ->
                        companions.get(arm - 1).equals(companions.get(arm)) && arms.get(arm - 1) > arms.get(arm));
    }

    /** The star, and then for each arm that arm alone and the star without it. */
    Stream<Star> andParts() {
        return Stream.concat(
                Stream.of(this), IntStream.range(0, size()).boxed().flatMap(arm -> Stream.of(only(arm), without(arm))));
    }

    private Star masked(int arm, boolean kept) {
        return new Star(IntStream.range(0, size())
                .mapToObj(at -> (at == arm) == kept ? arms.get(at) : ANY)
                .toList());
    }
}
