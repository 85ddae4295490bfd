package org.juxta.toolkit.notation;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.juxta.toolkit.descriptor.DescriptorItem;

/**
 * Prints queries about one collection. Immutable.
 *
 * <pre>
 * rule    = query "=&gt;" query
 * query   = clause {"," clause} | "{" clause {"," clause} "}"
 * clause  = ["not"] (object [relation object] | word "=" (word | number ".." number) | (word | "*") "&gt;=" number)
 * object  = [name ":"] word | name
 * </pre>
 *
 * A word stands bare if it starts with a letter, a digit or {@code _}, goes on with those or {@code . + - /}, has no
 * {@code ..} and is not {@code not}. Any other is in double quotes, where a backslash comes before a quote, a backslash,
 * or {@code u} and the four hex digits of a control character or line break.
 */
public final class Notation {
    /** Stands between clauses. */
    public static final String AND = ", ";

    /** Stands between a name and its label. */
    public static final String NAMING = ":";

    public static final String BAG_OPEN = "{";
    public static final String BAG_CLOSE = "}";

    static final String NOT = "not";
    private static final int LETTERS = 26;
    static final Pattern BARE = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}\\p{M}_.+/-]*");
    static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private final Set<String> labels;

    /** The notation for a collection with these labels, which no name will hide. */
    public Notation(Collection<String> labels) {
        this.labels = Set.copyOf(labels);
    }

    /** A label, a descriptor's key or its value, quoted if it has to be. */
    public static String word(String text) {
        if (BARE.matcher(text).matches() && !text.contains(DescriptorItem.RANGE) && !text.equals(NOT)) {
            return text;
        }
        String escaped = UNPRINTABLE
                .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
                .replaceAll(found -> String.format(
                        Locale.ROOT, "\\\\u%04x", (int) found.group().charAt(0)));
        return '"' + escaped + '"';
    }

    /** The name with this number, from 0, among a, b … z, a2, b2 … without those that are labels. */
    public String name(int number) {
        int free = 0;
        for (int at = 0; ; at++) {
            String name = (char) ('a' + at % LETTERS) + (at < LETTERS ? "" : Integer.toString(at / LETTERS + 1));
            if (!labels.contains(name) && free++ == number) {
                return name;
            }
        }
    }

    /** The objects of one query, or of both sides of one rule, by their labels. */
    public Cast cast(List<String> objectLabels) {
        return new Cast(this, objectLabels);
    }

    /** {@code a relation b}, where a and b are {@linkplain Cast#mention mentions}. */
    public static String clause(String a, String relation, String b) {
        return a + " " + relation + " " + b;
    }

    /** {@code key=value}, or {@code key=40..55} for a range. */
    public static String descriptor(DescriptorItem item) {
        return word(item.key()) + "=" + (item.isRange() ? item.value() : word(item.value()));
    }

    /** {@code lesion>=9}: so many objects with a label or more. Without a label, {@code *>=9} counts all objects. */
    public static String atLeast(int count, Optional<String> label) {
        return label.map(Notation::word).orElse("*") + ">=" + count;
    }

    public static String not(String clause) {
        return NOT + " " + clause;
    }

    /** The query in which all these clauses hold. */
    public static String all(List<String> clauses) {
        return String.join(AND, clauses);
    }

    public static String rule(String left, String right) {
        return left + " => " + right;
    }

    public static String bag(List<String> items) {
        return items.stream().collect(Collectors.joining(AND, BAG_OPEN, BAG_CLOSE));
    }

    /** A bag's item for two labels, as the alphabetically first of its two spellings. */
    public static String pairItem(String a, String relation, String converse, String b) {
        int order = clause(a, relation, b).compareTo(clause(b, converse, a));
        return (order == 0 ? a.compareTo(b) : order) <= 0
                ? clause(word(a), relation, word(b))
                : clause(word(b), converse, word(a));
    }
}
