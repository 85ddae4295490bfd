package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.rule.Rule;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.Quantity;
import org.juxta.toolkit.notation.Cast;
import org.juxta.toolkit.notation.Notation;

/**
 * Says how an anchor lies to its companions.
 *
 * @param labels the anchor's, and then one for each phrase
 * @param phrases what the anchor is to each companion
 * @param slight whether its gain is too small for a second line about the same labels
 */
record PlacementClaim(
        Inquiry inquiry, List<Integer> labels, List<Phrase> phrases, Form form, double clarity, boolean slight)
        implements Claim {
    /** The clarity of an image rule where an object rule would do. */
    static final double OF_IMAGES = 0.7;

    enum Form {
        /** Of the anchors that have such companions, those that lie so to them. */
        EACH,
        /** Of the anchors that have such companions, those that lie so to none. */
        NONE,
        /** Of the images with the arrangement less its last companion, those with all of it. */
        GROWS
    }

    @Override
    public Object subject() {
        return labels.stream().sorted().toList();
    }

    /** Two labels can have several findings, but only in relations that exclude each other. */
    @Override
    public boolean explains(Claim lessTelling) {
        if (phrases.size() > 1
                || !(lessTelling instanceof PlacementClaim other)
                || other.form == Form.NONE
                || other.slight) {
            return true;
        }
        BitSet codes = phrases.get(0).codes();
        Phrase theirs = other.phrases.get(0);
        boolean overlap = (labels.get(0).equals(other.labels.get(0)) && codes.intersects(theirs.codes()))
                || (labels.get(0).equals(other.labels.get(1)) && codes.intersects(theirs.converses()));
        return overlap != (form == Form.NONE);
    }

    @Override
    public boolean isForegone() {
        return IntStream.range(0, phrases.size())
                .anyMatch(arm -> inquiry.scenes().areKin(labels.get(0), labels.get(arm + 1))
                        && (form == Form.NONE
                                || phrases.get(arm).needsContact(inquiry.model().vocabulary())));
    }

    @Override
    public Standing standing() {
        return form == Form.NONE ? Standing.AVOIDANCE : phrases.size() > 1 ? Standing.SECONDARY : Standing.PLAIN;
    }

    @Override
    public Wording wording(Candidate figures) {
        List<String> names = inquiry.names(labels);
        String anchor = names.get(0);
        int last = phrases.size();
        if (form == Form.GROWS) {
            String image = "image with " + Quantity.one(anchor) + (last > 1 ? " that " + predicate(last - 1) : "");
            return new Wording(
                    text(names),
                    Rule.Kind.IMAGE,
                    names,
                    image.replaceFirst("image", "images"),
                    Quantity.sentence(figures.measures(), image, "has one that " + predicate(last)),
                    nullModel());
        }
        String images = "images with "
                + String.join(
                        " and ",
                        IntStream.rangeClosed(1, last).mapToObj(this::companion).toList());
        return new Wording(
                text(names),
                Rule.Kind.OBJECT,
                names,
                images,
                "in " + images + ", " + Quantity.sentence(figures.measures(), anchor, predicate(last)),
                nullModel());
    }

    private String text(List<String> names) {
        Cast cast = inquiry.notation().cast(names);
        List<String> clauses = new ArrayList<>();
        if (form != Form.EACH && phrases.size() == 1) {
            clauses.add(cast.mention(0));
        }
        for (int i = 0; i < phrases.size(); i++) {
            clauses.add(cast.clause(0, phrases.get(i).name(), i + 1));
        }
        int last = clauses.size() - 1;
        return switch (form) {
            case EACH -> Notation.all(clauses);
            case NONE -> Notation.all(List.of(clauses.get(0), Notation.not(clauses.get(last))));
            case GROWS -> Notation.rule(Notation.all(clauses.subList(0, last)), clauses.get(last));
        };
    }

    private String predicate(int companions) {
        List<String> parts = new ArrayList<>();
        for (int object = 1; object <= companions; object++) {
            String whom =
                    form == Form.NONE ? (isRepeat(object) ? "no other " : "no ") + name(object) : companion(object);
            parts.add(phrases.get(object - 1).predicate() + " " + whom);
        }
        return String.join(" and ", parts);
    }

    private String companion(int object) {
        return isRepeat(object) ? "another " + name(object) : Quantity.one(name(object));
    }

    private boolean isRepeat(int object) {
        return labels.indexOf(labels.get(object)) < object;
    }

    private String name(int object) {
        return inquiry.scenes().labels().get(labels.get(object));
    }

    private String nullModel() {
        int own = Collections.frequency(labels, labels.get(0));
        return own == labels.size()
                ? "objects redrawn singly"
                : own > 1 ? "objects redrawn singly and from other images" : "objects redrawn from other images";
    }
}
