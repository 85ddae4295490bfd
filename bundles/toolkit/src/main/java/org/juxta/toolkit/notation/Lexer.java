package org.juxta.toolkit.notation;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.toolkit.descriptor.DescriptorItem;

/** Cuts a query into tokens. It also takes the quotes, blanks and arrows that word processors put in. */
final class Lexer {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}\\uFEFF\\u200B]+");
    private static final Pattern COMMENT = Pattern.compile("#[^\\n\\r]*");
    private static final Pattern SIGN = Pattern.compile("=>|>=|[=,:{}*\\u21D2\\u2265]");
    private static final Pattern RANGE =
            Pattern.compile(DescriptorItem.NUMBER + Pattern.quote(DescriptorItem.RANGE) + DescriptorItem.NUMBER);
    private static final Pattern WORD = Pattern.compile("(?:-(?=\\d))?" + Notation.BARE.pattern());
    private static final Pattern CODE = Pattern.compile("u\\p{XDigit}{4}");
    private static final String OPENING = "\"'\u201C\u2018\u201E";
    private static final List<String> CLOSING = List.of("\"", "'", "\u201D", "\u2019", "\u201C\u201D");

    private final String source;
    private final Matcher matcher;
    private final List<Token> tokens = new ArrayList<>();
    private int at;

    private Lexer(String source) {
        this.source = source;
        matcher = BLANKS.matcher(source);
    }

    /** The tokens, of which the last is the end. */
    static List<Token> tokens(String source) {
        InputLimit.QUERY.check(source.length());
        return new Lexer(source).all();
    }

    private List<Token> all() {
        while (at < source.length()) {
            if (sees(BLANKS, at) || sees(COMMENT, at)) {
                at = matcher.end();
            } else if (sees(SIGN, at)) {
                add(Token.Kind.SIGN, matcher.group().replace("\u21D2", "=>").replace("\u2265", ">="), matcher.end());
            } else if (followsEquals() && sees(RANGE, at)) {
                add(Token.Kind.RANGE, matcher.group(), matcher.end());
            } else if (sees(WORD, at)) {
                add(Token.Kind.WORD, matcher.group(), matcher.end());
            } else if (OPENING.indexOf(source.charAt(at)) >= 0) {
                readQuoted(CLOSING.get(OPENING.indexOf(source.charAt(at))));
            } else {
                throw mistake(
                        at,
                        source.offsetByCodePoints(at, 1),
                        "this sign has no meaning in a query; put a label that has it in double quotes");
            }
        }
        int end = tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).end();
        tokens.add(new Token(Token.Kind.END, "", source, end, end));
        return tokens;
    }

    private boolean followsEquals() {
        return !tokens.isEmpty() && tokens.get(tokens.size() - 1).isSign("=");
    }

    private boolean sees(Pattern pattern, int from) {
        return matcher.usePattern(pattern).region(from, source.length()).lookingAt();
    }

    private void add(Token.Kind kind, String text, int end) {
        tokens.add(new Token(kind, text, source, at, end));
        at = end;
    }

    private void readQuoted(String closing) {
        StringBuilder word = new StringBuilder();
        int next = at + 1;
        while (next < source.length()) {
            char c = source.charAt(next++);
            if (closing.indexOf(c) >= 0) {
                add(Token.Kind.QUOTED, word.toString(), next);
                return;
            } else if (c != '\\') {
                word.append(c);
            } else if (sees(CODE, next)) {
                word.append((char) HexFormat.fromHexDigits(source, next + 1, matcher.end()));
                next = matcher.end();
            } else if (next < source.length() && "\\\"'".indexOf(source.charAt(next)) >= 0) {
                word.append(source.charAt(next++));
            } else {
                throw mistake(next - 1, next, "in quotes, write a backslash twice");
            }
        }
        throw mistake(at, at + 1, "this quote is never closed");
    }

    private InputException mistake(int start, int end, String cause) {
        return new Token(Token.Kind.SIGN, "", source, start, end).mistake(cause);
    }
}
