package org.juxta.shell.command;

import org.juxta.api.InputException;

/** The value of an option that takes a whole number or {@code all}. */
final class Limit {
    static final String ALL = "all";

    private Limit() {}

    /** The number, or the largest there is for {@code all}. */
    static int parse(String option, String text) {
        try {
            return text.equals(ALL) ? Integer.MAX_VALUE : Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new InputException(option + " takes a whole number or 'all', not '" + text + "'");
        }
    }
}
