package org.juxta.api.pattern;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.juxta.api.InputException;

/** An inclusive bound on support: a count, or a share that is compared exactly, so that 7% of 100 is 7. */
public record Support(BigDecimal value, boolean isShare) {
    private static final int MOST_DIGITS = 30;
    private static final BigDecimal MOST_COUNT = BigDecimal.valueOf(Long.MAX_VALUE);

    public Support {
        BigDecimal most = isShare ? BigDecimal.ONE : MOST_COUNT;
        if (value.signum() < 0 || value.compareTo(most) > 0 || Math.abs(value.scale()) > MOST_DIGITS) {
            throw new InputException("a support is a count, such as 5, or a share from 0 to 1, such as 0.02 or 2%");
        }
    }

    public static Support count(long count) {
        return new Support(BigDecimal.valueOf(count), false);
    }

    /** Reads {@code 5} as a count, and {@code 2%}, {@code 0.02} or {@code 1.0} as a share. */
    public static Support parse(String text) {
        try {
            return text.endsWith("%")
                    ? new Support(new BigDecimal(text.substring(0, text.length() - 1)).movePointLeft(2), true)
                    : new Support(new BigDecimal(text), !text.matches("\\d+"));
        } catch (NumberFormatException | ArithmeticException | InputException e) {
            throw new InputException("'" + text + "' is neither a count, such as 5, nor a share, such as 0.02 or 2%");
        }
    }

    /** The least count that reaches this bound, out of a total. What never occurs is no pattern, so it is at least 1. */
    public long leastOf(long total) {
        return leastOf(BigInteger.valueOf(total));
    }

    /** As {@link #leastOf(long)}, for totals of occurrences, which outgrow a long. No count exceeds the largest one. */
    public long leastOf(BigInteger total) {
        return Math.max(1, of(total, RoundingMode.CEILING));
    }

    /** The greatest count that stays within this bound, out of a total. */
    public long mostOf(BigInteger total) {
        return of(total, RoundingMode.FLOOR);
    }

    private long of(BigInteger total, RoundingMode rounding) {
        BigDecimal count = isShare ? value.multiply(new BigDecimal(total)) : value;
        return count.setScale(0, rounding).min(MOST_COUNT).longValueExact();
    }

    @Override
    public String toString() {
        return isShare ? value.movePointRight(2).stripTrailingZeros().toPlainString() + "%" : value.toPlainString();
    }
}
