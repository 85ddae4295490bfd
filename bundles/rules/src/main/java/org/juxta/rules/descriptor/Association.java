package org.juxta.rules.descriptor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Claim.Standing;
import org.juxta.rules.inquiry.Identifiers;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Quantity;
import org.juxta.toolkit.descriptor.DescriptorItem;
import org.juxta.toolkit.notation.Notation;

/**
 * Says that a pattern goes with one value of a descriptor.
 *
 * @param forward whether it concludes the value from the pattern, and not the reverse
 */
record Association(Inquiry inquiry, Motif motif, Comparison.Split split, boolean forward) implements Claim {
    static final Comparator<Association> STRONGEST_FIRST = Comparator.comparingDouble(rule -> -rule.strength());

    /** A pattern that gives the value less often is better read the other way round. */
    private static final double PREDICTIVE = 0.5;

    private static final double RELEVANCE_OF_LABELS_UNDER_A_MODEL = 0.5;
    private static final double RELEVANCE_OF_TRIPLES = 0.7;

    /** Where two groups differ, a reader asks what marks the cases. */
    private static final double CLARITY_OF_CONTROLS = 0.9;

    private record Subject(DescriptorItem item, Class<?> form, List<Integer> labels) {}

    /** The rule in its better direction, if that passes the query's thresholds. */
    static Optional<Association> of(Inquiry inquiry, Motif motif, Comparison.Split split) {
        Association forward = new Association(inquiry, motif, split, true);
        Association reverse = new Association(inquiry, motif, split, false);
        double confidence = forward.measures().confidence();
        boolean reversed = confidence < PREDICTIVE && reverse.measures().confidence() > confidence;
        return (reversed ? Stream.of(reverse, forward) : Stream.of(forward, reverse))
                .filter(rule -> rule.forward || inquiry.query().target().isEmpty())
                .filter(rule -> inquiry.admits(rule.measures()))
                .findFirst();
    }

    /** The rule with its p-value, if that is low enough and enough units show the pattern. */
    Optional<Candidate> tested(double pValue) {
        if (pValue > inquiry.query().fdr()) {
            return Optional.empty();
        }
        int witnesses = split.witnesses();
        return Optional.of(new Candidate(
                        this, measures(), forward ? witnesses : cohort().unitsWith(split.value()), pValue))
                .filter(unused -> witnesses >= Inquiry.LEAST_WITNESSES);
    }

    static Association in(Candidate candidate) {
        return (Association) candidate.claim();
    }

    Cohort cohort() {
        return split.comparison().cohort();
    }

    DescriptorItem item() {
        return cohort().item(split.value());
    }

    List<Integer> sortedLabels() {
        return motif.labels().stream().sorted().toList();
    }

    Measures measures() {
        int total = cohort().sites().size();
        int withValue = cohort().scenesWith(split.value());
        int covered = forward ? split.covered() : withValue;
        double base = (double) (forward ? withValue : split.covered()) / total;
        return new Measures(split.count(), covered, total, Math.min(1, split.expected() / covered), base);
    }

    /** Of rivals, the strongest is the most telling. */
    double strength() {
        return split.z() * motif.clarity() * (Identifiers.namesControls(item().value()) ? CLARITY_OF_CONTROLS : 1);
    }

    /** The part of the exceptions that chance would give which the rule lacks, in the direction that has fewer. */
    double certainty() {
        int most = Math.min(split.covered(), cohort().scenesWith(split.value()));
        return (split.count() - split.expected()) / (most - split.expected());
    }

    @Override
    public Object subject() {
        return new Subject(item(), motif.getClass(), sortedLabels());
    }

    @Override
    public double relevance() {
        if (motif instanceof Motif.Layout) {
            return motif.labels().size() > 2 ? RELEVANCE_OF_TRIPLES : 1;
        }
        return inquiry.hasModel() ? RELEVANCE_OF_LABELS_UNDER_A_MODEL : 1;
    }

    @Override
    public Standing standing() {
        boolean plain = motif instanceof Motif.Abundance
                || (motif instanceof Motif.Layout && motif.labels().size() == 2);
        return plain ? Standing.PLAIN : Standing.SECONDARY;
    }

    /** "images with diagnosis=glioma have more lesion objects, 4.1 each against 2.0", for a rule about abundance. */
    Optional<String> surplus() {
        if (!(motif instanceof Motif.Abundance abundance)) {
            return Optional.empty();
        }
        Amounts amounts = new Amounts(cohort(), site -> AbundanceSearch.count(site, abundance.label()));
        return Optional.of("images with " + Notation.descriptor(item()) + " have more " + abundance.objects(inquiry)
                + ", " + Quantity.rounded(amounts.mean(split.value(), true)) + " each against "
                + Quantity.rounded(amounts.mean(split.value(), false)));
    }

    @Override
    public Wording wording(Candidate figures) {
        String descriptor = Notation.descriptor(item());
        String pattern = motif.text(inquiry);
        String given = forward ? motif.words(inquiry) : descriptor;
        String concluded = forward ? descriptor : motif.words(inquiry);
        String sentence = Quantity.sentence(figures.measures(), "image with " + given, "has " + concluded);
        return new Wording(
                forward ? Notation.rule(pattern, descriptor) : Notation.rule(descriptor, pattern),
                Rule.Kind.IMAGE,
                inquiry.names(motif.labels()),
                "images with " + given,
                surplus().map(more -> more + ": " + sentence).orElse(sentence),
                cohort().design().nullModel + motif.given());
    }
}
