package org.juxta.rules.neighbour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.Enrichment;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Claim.Standing;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.Quantity;
import org.juxta.toolkit.notation.Cast;
import org.juxta.toolkit.notation.Notation;

/**
 * Says which neighbours an anchor has, or in which region it lies.
 *
 * @param labels the anchor's first
 * @param phrase what the anchor is to a single companion, beyond being near
 * @param avoids whether the last object is the one that is missing
 * @param radius empty for a rule about a region, which holds at any distance from its centre
 */
record NeighbourClaim(
        Inquiry inquiry,
        List<Integer> labels,
        Optional<Phrase> phrase,
        boolean avoids,
        Optional<Radius> radius,
        Optional<Enrichment> enrichment)
        implements Claim {
    private static final double CLUMSY = 0.85;

    @Override
    public Object subject() {
        return labels.stream().sorted().toList();
    }

    /**
     * A relation that nearness does not explain says more than nearness. Of two anchors, the one that gives the greater
     * lift is further from the ceiling at which every anchor has a companion.
     */
    @Override
    public double telling(Candidate figures) {
        return phrase.isPresent() ? figures.gain() * (avoids ? CLUMSY : 1) : -Math.exp(-score(figures));
    }

    /**
     * Log2 of the lift that the evidence vouches for. A gain in confidence would rank labels by
     * how common they are.
     */
    @Override
    public double score(Candidate figures) {
        Measures measures = figures.measures();
        double sure = Candidate.wilsonLowerBound(measures.confidence(), measures.covered());
        return Math.log(sure / Math.max(0.5 / measures.covered(), measures.expected())) / Math.log(2);
    }

    @Override
    public boolean isForegone() {
        return phrase.isPresent()
                && inquiry.scenes().areKin(labels.get(0), labels.get(1))
                && phrase.get().needsContact(inquiry.model().vocabulary());
    }

    @Override
    public Standing standing() {
        return avoids ? Standing.AVOIDANCE : Standing.PLAIN;
    }

    @Override
    public Wording wording(Candidate figures) {
        List<String> names = inquiry.names(labels);
        int last = names.size() - 1;
        String within = radius.map(reach -> " within " + reach).orElse("");
        String images = "images with " + companions(last);
        boolean conditional = avoids && last > 1;
        String subject = names.get(0) + (conditional ? " with " + companions(last - 1) + within : "");
        String whom = avoids ? (isRepeat(last) ? "no other " : "no ") + names.get(last) : companions(last);
        String predicate = phrase.map(relation -> relation.predicate() + " ").orElse("has ")
                + whom
                + (conditional ? " there too" : within + (last > 1 ? " of it and of each other" : ""));
        return new Wording(
                text(names),
                Rule.Kind.OBJECT,
                names,
                conditional ? subject + ", in " + images : images,
                "in " + images + ", " + Quantity.sentence(figures.measures(), subject, predicate),
                inquiry.query().shufflesWithinRegions()
                        ? "labels shuffled within each region"
                        : "labels shuffled within each image");
    }

    private String text(List<String> names) {
        Cast cast = inquiry.notation().cast(names);
        int last = names.size() - 1;
        List<String> clauses = new ArrayList<>();
        for (int object = 0; object < last && (avoids || phrase.isEmpty()); object++) {
            clauses.add(cast.mention(object));
        }
        String clause = phrase.isPresent() ? cast.clause(0, phrase.get().name(), last) : cast.mention(last);
        clauses.add(avoids ? Notation.not(clause) : clause);
        return Notation.all(clauses);
    }

    private String companions(int count) {
        List<String> names = inquiry.names(labels);
        return IntStream.rangeClosed(1, count)
                .mapToObj(object -> isRepeat(object) ? "another " + names.get(object) : Quantity.one(names.get(object)))
                .collect(Collectors.joining(" and "));
    }

    private boolean isRepeat(int object) {
        return labels.indexOf(labels.get(object)) < object;
    }
}
