package org.juxta.rules.neighbour;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.Phrases;
import org.juxta.rules.inquiry.Site;
import org.juxta.toolkit.near.SpatialIndex;
import org.juxta.toolkit.scenes.Regions;

/**
 * A collection as a search under a radius sees it. Regions are no one's neighbours.
 *
 * @param plots in the order of the inquiry's sites
 * @param phrases the relations that neighbours are tested for, besides being near
 * @param scenesPerUnit how many scenes the unit of a typical object has. Were they all copies of each other, counts
 *     would overstate the evidence by this factor.
 */
public record Crowd(
        NeighbourScenes near, BitSet regionLabels, List<Plot> plots, List<Phrase> phrases, double scenesPerUnit) {
    /** The most objects in a neighbourhood. */
    public static final int MOST_SIZE = 4;

    /** So many scenes are studied at once, which bounds what waits in memory to be summed. */
    private static final int BATCH = 256;

    public static Crowd of(Inquiry inquiry, Radius radius) {
        SceneCollection scenes = inquiry.scenes();
        BitSet regionLabels = Regions.labels(scenes);
        boolean stratified = inquiry.query().shufflesWithinRegions();
        boolean related = isRelated(inquiry, regionLabels);
        NeighbourScenes near = related
                ? inquiry.model().relate(scenes, radius)
                : SpatialIndex.neighbours(scenes, radius, inquiry.job());
        List<Site> sites = inquiry.sites();
        Plot[] plots = new Plot[sites.size()];
        inquiry.job()
                .parallel(
                        "reading labels",
                        plots.length,
                        at -> plots[at] = new Plot(sites.get(at), near, regionLabels, stratified));
        List<Phrase> phrases = related ? Phrases.of(inquiry.model(), scenes.extent(), inquiry.metaRules()) : List.of();
        return new Crowd(
                near,
                regionLabels,
                List.of(plots),
                phrases.stream()
                        .filter(phrase -> phrase.isSimple()
                                || inquiry.metaRules().requiredRelations().size() > 1
                                || isRequired(phrase, inquiry))
                        .toList(),
                scenesPerUnit(sites));
    }

    private static boolean isRequired(Phrase phrase, Inquiry inquiry) {
        return inquiry.query().metaRules().require().stream().anyMatch(name -> name.endsWith(phrase.name()));
    }

    /** Regions bring the default model for shapes with them, which must not give points an "up". */
    public static boolean isRelated(Inquiry inquiry, BitSet regionLabels) {
        return inquiry.hasModel()
                && (regionLabels.isEmpty()
                        || inquiry.query().model().name().isPresent()
                        || inquiry.scenes().scenes().stream()
                                .anyMatch(scene -> IntStream.range(0, scene.size())
                                        .anyMatch(object -> !regionLabels.get(scene.label(object))
                                                && scene.shape(object).area() > 0)));
    }

    private static double scenesPerUnit(List<Site> sites) {
        double weighted = 0;
        double objects = 0;
        int first = 0;
        for (int end = 1; end <= sites.size(); end++) {
            if (end == sites.size() || sites.get(end).unit() != sites.get(first).unit()) {
                long size = sites.subList(first, end).stream()
                        .mapToLong(site -> site.scene().size())
                        .sum();
                weighted += (double) size * (end - first);
                objects += size;
                first = end;
            }
        }
        return objects == 0 ? 1 : weighted / objects;
    }

    public Radius radius() {
        return near.radius();
    }

    /** Studies each plot on the job's threads, and hands on the results in order, so that sums never vary. */
    public <T> void study(Job job, String stage, Function<Plot, T> study, BiConsumer<Plot, T> sum) {
        for (int first = 0; first < plots.size(); first += BATCH) {
            List<Plot> batch = plots.subList(first, Math.min(plots.size(), first + BATCH));
            Map<Integer, T> results = new ConcurrentSkipListMap<>();
            job.parallel(stage, batch.size(), at -> results.put(at, study.apply(batch.get(at))));
            results.forEach((at, result) -> sum.accept(batch.get(at), result));
        }
    }

    /** Accepts the links of a plot whose relation is one of these. */
    public IntPredicate links(Plot plot, BitSet codes) {
        return link -> codes.get(near.relation(plot.scene(), link));
    }
}
