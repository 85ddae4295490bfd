package org.juxta.patterns;

import java.math.BigInteger;

/** What the count of a pattern of some size is a share of. Thread-safe. */
interface Totals {
    BigInteger exact(int size);

    double rounded(int size);

    /** All images, or all units. */
    record Fixed(long total) implements Totals {
        @Override
        public BigInteger exact(int size) {
            return BigInteger.valueOf(total);
        }

        @Override
        public double rounded(int size) {
            return (double) total;
        }
    }
}
