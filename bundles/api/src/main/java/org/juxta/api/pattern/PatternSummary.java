package org.juxta.api.pattern;

/**
 * What a search came to.
 *
 * @param patterns how many it gave
 * @param cut whether patterns reached the size limit, so that larger ones may be frequent too
 */
public record PatternSummary(long patterns, String model, String miner, boolean cut) {
    @Override
    public String toString() {
        return patterns + " patterns";
    }
}
