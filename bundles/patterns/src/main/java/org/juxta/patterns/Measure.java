package org.juxta.patterns;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.juxta.api.pattern.Support;

/** What the count of a row means. Thread-safe. */
interface Measure {
    /** A number that is higher for a commoner pattern, and equal for patterns that are as common. */
    long rank(Batch batch, int row);

    double support(Batch batch, int row);

    /** Whether a row's support does not exceed a bound. */
    Batch.Test within(Support most);

    /** The lowest threshold for {@link Space#mine} that a minimum support can call for. */
    long leastCount(Support least);

    /** Images, units or occurrences, out of a total that may depend on the pattern's size. */
    record OfTotals(Totals totals, Space space) implements Measure {
        @Override
        public long rank(Batch batch, int row) {
            return batch.count(row);
        }

        @Override
        public double support(Batch batch, int row) {
            return batch.count(row) / totals.rounded(space.size(batch, row));
        }

        @Override
        public Batch.Test within(Support most) {
            Map<Integer, Long> bySize = new ConcurrentHashMap<>();
            return (batch, row) -> batch.count(row)
                    <= bySize.computeIfAbsent(space.size(batch, row), size -> most.mostOf(totals.exact(size)));
        }

        @Override
        public long leastCount(Support least) {
            return least.leastOf(totals instanceof Totals.Fixed fixed ? fixed.total() : 0);
        }
    }
}
