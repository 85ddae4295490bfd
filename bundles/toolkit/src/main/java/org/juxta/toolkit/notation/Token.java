package org.juxta.toolkit.notation;

import org.juxta.api.InputException;

/**
 * A word or a sign of a query.
 *
 * @param text a word without its quotes and escapes
 * @param start where it starts in {@code source}
 */
record Token(Kind kind, String text, String source, int start, int end) {
    private static final int SHOWN_AROUND = 30;
    private static final int SHOWN_INSIDE = 60;

    enum Kind {
        WORD,
        QUOTED,
        RANGE,
        SIGN,
        END
    }

    boolean isSign(String sign) {
        return kind == Kind.SIGN && text.equals(sign);
    }

    boolean isWord() {
        return kind == Kind.WORD || kind == Kind.QUOTED;
    }

    /** The stretch from this token to a later one. */
    Token through(Token last) {
        return new Token(kind, source.substring(start, last.end), source, start, last.end);
    }

    /** Tells a mistake on one line, with this token marked in its surroundings. */
    InputException mistake(String cause) {
        int from = Math.max(0, start - SHOWN_AROUND);
        int to = Math.min(source.length(), end + SHOWN_AROUND);
        String inside = end - start > SHOWN_INSIDE
                ? source.substring(start, start + SHOWN_INSIDE) + "..."
                : source.substring(start, end);
        String shown = (from > 0 ? "..." : "") + source.substring(from, start) + ">>" + inside + "<<"
                + source.substring(end, to) + (to < source.length() ? "..." : "");
        return new InputException(("column " + (source.codePointCount(0, start) + 1) + " of '" + shown + "': " + cause)
                .replaceAll(Notation.UNPRINTABLE.pattern(), " "));
    }
}
