package org.juxta.rules.descriptor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.juxta.rules.inquiry.Site;
import org.juxta.rules.placement.Setting;

/** Some scenes, parted into sets within which they are compared. A scene goes by its place in the list. Immutable. */
final class Strata {
    private final List<Site> sites;
    private final int[] strata;
    private final int count;

    private Strata(List<Site> sites, int[] strata, int count) {
        this.sites = sites;
        this.strata = strata;
        this.count = count;
    }

    /** All these scenes as one stratum. */
    static Strata of(List<Site> sites) {
        return new Strata(sites, new int[sites.size()], 1);
    }

    /** A setting's scenes, by how many objects they have of each of its labels. */
    static Strata byAbundance(Setting setting) {
        Strata strata = of(setting.sites());
        for (int label : setting.roles()) {
            strata = strata.splitBy(site -> site.count(label));
        }
        return strata;
    }

    /** Parts each stratum further, by a number that is not negative. */
    Strata splitBy(ToIntFunction<Site> feature) {
        Map<Long, Integer> numbers = new HashMap<>();
        // Apart from the numbering, the scenes are fetched from memory many at a time.
        int[] split = sites.stream().mapToInt(feature).toArray();
        for (int at = 0; at < split.length; at++) {
            long key = (long) split[at] * count + strata[at];
            split[at] = numbers.computeIfAbsent(key, unused -> numbers.size());
        }
        return new Strata(sites, split, numbers.size());
    }

    List<Site> sites() {
        return sites;
    }

    int count() {
        return count;
    }

    int stratum(int at) {
        return strata[at];
    }
}
