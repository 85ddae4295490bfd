package org.juxta.rules.descriptor;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.Quantity;
import org.juxta.toolkit.notation.Cast;
import org.juxta.toolkit.notation.Notation;

/** The pattern on one side of a rule about a descriptor. */
sealed interface Motif {
    /** The clarity of a count, and of a second word. */
    double CLUMSY = 0.9;

    /** One for each object that it mentions. */
    List<Integer> labels();

    /** In the notation of queries. */
    String text(Inquiry inquiry);

    /** To follow "an image with". */
    String words(Inquiry inquiry);

    /** What the scenes that are compared have in common, to follow the null model. */
    String given();

    /** Weighs its evidence against that of rivals: below 1 for a clumsier one. */
    double clarity();

    /**
     * At least so many objects.
     *
     * @param label or {@link #ANY}
     * @param spelt whether each object is mentioned
     */
    record Abundance(int label, int least, boolean spelt) implements Motif {
        static final int ANY = -1;

        @Override
        public List<Integer> labels() {
            return label == ANY ? List.of() : Collections.nCopies(spelt ? least : 1, label);
        }

        @Override
        public String text(Inquiry inquiry) {
            return spelt
                    ? new Bag(labels()).text(inquiry)
                    : Notation.atLeast(least, inquiry.names(labels()).stream().findFirst());
        }

        @Override
        public String words(Inquiry inquiry) {
            return least == 1 ? Quantity.one(noun(inquiry)) : "at least " + least + " " + objects(inquiry);
        }

        private String noun(Inquiry inquiry) {
            return label == ANY ? "object" : inquiry.scenes().labels().get(label);
        }

        String objects(Inquiry inquiry) {
            return label == ANY ? "objects" : noun(inquiry) + " objects";
        }

        @Override
        public String given() {
            return "";
        }

        @Override
        public double clarity() {
            return spelt ? 1 : CLUMSY;
        }
    }

    /** Objects of several labels, in rising order, wherever they lie. */
    record Bag(List<Integer> labels) implements Motif {
        @Override
        public String text(Inquiry inquiry) {
            return inquiry.notation().cast(inquiry.names(labels)).arrangement(labels.size(), List.of());
        }

        @Override
        public String words(Inquiry inquiry) {
            return IntStream.range(0, labels.size())
                    .mapToObj(object -> mention(inquiry, labels, object))
                    .collect(Collectors.joining(" and "));
        }

        @Override
        public String given() {
            return ", given all of the labels but one";
        }

        @Override
        public double clarity() {
            return 1;
        }
    }

    /**
     * An anchor that lies so to its companions.
     *
     * @param labels the anchor's, and then one for each phrase
     */
    record Layout(List<Integer> labels, List<Phrase> phrases) implements Motif {
        @Override
        public String text(Inquiry inquiry) {
            Cast cast = inquiry.notation().cast(inquiry.names(labels));
            return Notation.all(IntStream.range(0, phrases.size())
                    .mapToObj(arm -> cast.clause(0, phrases.get(arm).name(), arm + 1))
                    .toList());
        }

        @Override
        public String words(Inquiry inquiry) {
            return IntStream.range(0, phrases.size())
                    .mapToObj(arm -> phrases.get(arm).predicate() + " " + mention(inquiry, labels, arm + 1))
                    .collect(Collectors.joining(" and ", mention(inquiry, labels, 0) + " that ", ""));
        }

        @Override
        public String given() {
            return ", given the number of objects with each label";
        }

        @Override
        public double clarity() {
            return phrases.stream().allMatch(Phrase::isSimple) ? 1 : CLUMSY;
        }
    }

    private static String mention(Inquiry inquiry, List<Integer> labels, int object) {
        String name = inquiry.scenes().labels().get(labels.get(object));
        return labels.indexOf(labels.get(object)) < object ? "another " + name : Quantity.one(name);
    }
}
