package org.juxta.api;

import java.util.Locale;

/** The most that an input may hold. Past a limit it is refused at once, and not after the memory has run out. */
public enum InputLimit {
    PIXELS(100_000_000, "pixels that are decoded at once"),
    MASK(600_000_000, "pixels in one mask"),
    OBJECTS(50_000_000, "objects in one scene"),
    VERTICES(10_000_000, "vertices in one shape"),
    CROSSINGS(100_000, "crossings of one outline with itself"),
    FRAMES(10_000_000, "frames in one video"),
    NESTING(100, "levels of nesting"),
    /** Text that is held in one piece. */
    TEXT(250_000_000, "bytes in one line, one value or one file of labels"),
    QUERY(10_000, "characters in one query");

    private final int most;
    private final String what;

    InputLimit(int most, String what) {
        this.most = most;
        this.what = what;
    }

    public int most() {
        return most;
    }

    public boolean isPassedBy(long count) {
        return count > most;
    }

    /** The cause, as a message gives it after the place. */
    public String refusal() {
        return String.format(Locale.ROOT, "the limit is %,d %s", most, what);
    }

    /** Throws an {@link InputException} that names the limit, if the count is past it. */
    public void check(long count) {
        if (isPassedBy(count)) {
            throw new InputException(refusal());
        }
    }
}
