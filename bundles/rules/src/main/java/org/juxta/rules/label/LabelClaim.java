package org.juxta.rules.label;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.rule.Rule;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Quantity;
import org.juxta.toolkit.notation.Notation;

/** Says that images with some labels have another, wherever it lies. */
record LabelClaim(Inquiry inquiry, List<Integer> left, int right) implements Claim {
    private static final double RELEVANCE_UNDER_A_MODEL = 0.5;

    List<Integer> labels() {
        return Stream.concat(left.stream(), Stream.of(right)).toList();
    }

    @Override
    public Object subject() {
        return Set.copyOf(labels());
    }

    /** Whoever mines under a model asks first of all how things lie. */
    @Override
    public double relevance() {
        return inquiry.hasModel() ? RELEVANCE_UNDER_A_MODEL : 1;
    }

    @Override
    public Standing standing() {
        return left.size() == 1 && !inquiry.hasModel() ? Standing.PLAIN : Standing.SECONDARY;
    }

    @Override
    public Wording wording(Candidate figures) {
        List<String> names = inquiry.names(labels());
        List<String> given = names.subList(0, left.size());
        String concluded = names.get(left.size());
        String with = " with " + given.stream().map(Quantity::one).collect(Collectors.joining(" and "));
        return new Wording(
                Notation.rule(Notation.all(given.stream().map(Notation::word).toList()), Notation.word(concluded)),
                Rule.Kind.IMAGE,
                names,
                "images" + with,
                Quantity.sentence(figures.measures(), "image" + with, "has " + Quantity.one(concluded)),
                "labels shuffled among images");
    }
}
