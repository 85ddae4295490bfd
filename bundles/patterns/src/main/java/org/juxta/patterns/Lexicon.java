package org.juxta.patterns;

import java.util.List;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.notation.Notation;

/** Numbers the words that patterns are spelled with. A number is an index and a kind, so no table is needed. */
final class Lexicon {
    /** An item's label as it is, or its clause. */
    static final int PLAIN = 0;

    /** An item as a query has it. */
    static final int PRINTED = 1;

    /** A printed item after a comma. It is one word, because long bags consist of little else. */
    static final int AND_PRINTED = 2;

    static final int NAME = 3;
    static final int RELATION = 4;

    /** A relation between blanks. */
    static final int VERB = 5;

    private static final int MARK = 6;
    private static final int KINDS = 7;
    private static final List<String> MARKS =
            List.of(Notation.AND, Notation.NAMING, Notation.BAG_OPEN, Notation.BAG_CLOSE);

    static final int AND = number(MARK, 0);
    static final int NAMING = number(MARK, 1);
    static final int BAG_OPEN = number(MARK, 2);
    static final int BAG_CLOSE = number(MARK, 3);

    private final List<Item> items;
    private final Vocabulary vocabulary;
    private final Notation notation;

    Lexicon(List<Item> items, List<String> labels, Vocabulary vocabulary) {
        this.items = items;
        this.vocabulary = vocabulary;
        this.notation = new Notation(labels);
    }

    static int number(int kind, int index) {
        return index * KINDS + kind;
    }

    Item item(int index) {
        return items.get(index);
    }

    String word(int number) {
        int index = number / KINDS;
        return switch (number % KINDS) {
            case PLAIN -> items.get(index).text();
            case PRINTED -> items.get(index).printed();
            case AND_PRINTED -> Notation.AND + items.get(index).printed();
            case NAME -> notation.name(index);
            case RELATION -> vocabulary.name(index);
            case VERB -> Notation.clause("", vocabulary.name(index), "");
            default -> MARKS.get(index);
        };
    }
}
