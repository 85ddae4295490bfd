package org.juxta.patterns;

import java.util.Locale;
import org.juxta.api.InputException;

/** Ends a search that has to hold its patterns with advice, before they fill the memory. Not thread-safe. */
final class Allowance {
    private final String advice;
    private long bytesLeft = Runtime.getRuntime().maxMemory() / 3 * 2;
    private long patterns;

    Allowance(String advice) {
        this.advice = advice;
    }

    void spend(int morePatterns, long bytes) {
        patterns += morePatterns;
        bytesLeft -= bytes;
        if (bytesLeft < 0) {
            throw new InputException(
                    String.format(Locale.ROOT, "more than %,d patterns do not fit in memory; %s", patterns, advice));
        }
    }
}
