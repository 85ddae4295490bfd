package org.juxta.toolkit.notation;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;

/** Finds the name that a mistyped one was meant to be. */
public final class Nearest {
    private static final int MOST_COMPARED = 64;
    private static final int MOST_LISTED = 20;
    private static final int LETTERS_PER_SLIP = 4;

    private Nearest() {}

    /** The known name that a word is a slip of the hand away from: a letter in four, case and separators aside. */
    public static Optional<String> slipOf(String word, Collection<String> known) {
        return to(word, known)
                .filter(name -> distance(word, name) <= Math.max(1, plain(word).length() / LETTERS_PER_SLIP));
    }

    /** The fault of a word that is none of the known names. */
    static InputException unknown(String what, String word, Collection<String> known) {
        String unknown = "unknown " + what + " " + Faults.quote(word);
        Optional<String> likely = slipOf(word, known).or(() -> to(word, containing(word, known)));
        if (likely.isPresent()) {
            return new InputException(unknown + "; did you mean " + Notation.word(likely.get()) + "?");
        }
        List<String> all = known.stream().sorted().map(Notation::word).toList();
        return new InputException(unknown
                + to(word, known)
                        .map(name -> "; the nearest is " + Notation.word(name))
                        .orElse("; there are none")
                + (all.size() > 1 && all.size() <= MOST_LISTED ? ", of " + Notation.all(all) : ""));
    }

    private static List<String> containing(String word, Collection<String> known) {
        String part = " " + plain(word) + " ";
        return known.stream()
                .filter(name -> (" " + plain(name) + " ").contains(part))
                .toList();
    }

    private static Optional<String> to(String word, Collection<String> known) {
        record Rival(String name, int distance) {}
        return known.stream()
                .map(name -> new Rival(name, distance(word, name)))
                .min(Comparator.comparingInt(Rival::distance).thenComparing(Rival::name))
                .map(Rival::name);
    }

    private static String plain(String word) {
        return word.substring(0, Math.min(word.length(), MOST_COMPARED))
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ')
                .replace('-', ' ');
    }

    /** The fewest letters to add, drop, change or swap with their neighbours. */
    private static int distance(String first, String second) {
        String a = plain(first);
        String b = plain(second);
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                int least = Math.max(i, j);
                if (i > 0 && j > 0) {
                    int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    least = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    least = Math.min(least, 1 + edits[i - 2][j - 2]);
                }
                edits[i][j] = least;
            }
        }
        return edits[a.length()][b.length()];
    }
}
