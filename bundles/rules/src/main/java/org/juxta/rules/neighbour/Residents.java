package org.juxta.rules.neighbour;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.juxta.api.scene.Scene;
import org.juxta.rules.chance.Total;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.Phrases;
import org.juxta.toolkit.scenes.Regions;

/** How many objects of each kind of a plot are within a region of each label, in the words of the model. */
public final class Residents {
    private static final String WITHIN = "within";

    /** Some objects of one label, among all of a scene's objects, and those of either that are within a region. */
    public record Share(List<Integer> labels, int objects, int housed, int all, int allHoused) {
        public double expected() {
            return (double) objects * allHoused / all;
        }

        /** Under shuffling the housed objects are hypergeometric. */
        double variance() {
            return all < 2 ? 0 : Total.draws(all, allHoused, objects).getNumericalVariance();
        }
    }

    private Residents() {}

    /** The word for lying in a region, if rules about regions are sought and the model has it. */
    public static Optional<Phrase> phrase(Inquiry inquiry, Crowd crowd) {
        if (crowd.regionLabels().isEmpty()
                || inquiry.query().shufflesWithinRegions()
                || inquiry.query().maxSize() < 2) {
            return Optional.empty();
        }
        return Phrases.of(inquiry.model(), inquiry.scenes().extent(), inquiry.metaRules()).stream()
                .filter(phrase -> phrase.name().equals(WITHIN) && inquiry.hasRequiredRelations(List.of(phrase)))
                .findFirst();
    }

    /** A share for each label of an object and each of a region that the plot has, and the inquiry allows. */
    public static List<Share> of(Plot plot, Phrase within, Inquiry inquiry, Crowd crowd) {
        Scene scene = plot.scene();
        Regions regions = new Regions(scene, crowd.regionLabels());
        Map<Integer, int[]> housed = new TreeMap<>();
        crowd.regionLabels().stream()
                .filter(plot.site()::has)
                .forEach(label -> housed.put(label, new int[plot.kindCount()]));
        Set<Integer> homes = new HashSet<>();
        for (int object = 0; object < scene.size(); object++) {
            inquiry.job().check();
            homes.clear();
            for (int region : plot.kind(object) == Plot.NONE
                    ? List.<Integer>of()
                    : regions.around(scene.centreX(object), scene.centreY(object))) {
                boolean inside = scene.shape(object).area() == 0
                        || within.codes().get(inquiry.model().relator().relateObjects(scene, object, region));
                if (inside && homes.add(scene.label(region))) {
                    Objects.requireNonNull(housed.get(scene.label(region)))[plot.kind(object)]++;
                }
            }
        }
        List<Share> shares = new ArrayList<>();
        housed.forEach((region, counts) -> {
            int allHoused = IntStream.of(counts).sum();
            for (int kind = 0; kind < counts.length; kind++) {
                List<Integer> labels = List.of(plot.label(kind), region);
                if (inquiry.allows(labels)) {
                    shares.add(new Share(labels, plot.count(0, kind), counts[kind], plot.size(0), allHoused));
                }
            }
        });
        return shares;
    }
}
