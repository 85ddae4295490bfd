package org.juxta.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.query.Cases;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Match;
import org.juxta.api.query.Query;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.report.Exhibits.Exhibit;

/**
 * All that illustrates the findings about one collection.
 *
 * @param searchers opens the collection under the result's model, with or without a radius
 */
record Studio(
        SceneCollection scenes,
        Album album,
        Exhibits exhibits,
        Sketches sketches,
        Function<Optional<Radius>, Searcher> searchers) {
    /** So many findings get several examples and exceptions, and the others one of each. */
    static final int LEADING = 100;

    private static final int SEVERAL = 4;
    private static final int CHOICE = 6;
    /** An object that fills this share of its image is as easy to see as any larger one. */
    private static final double PLAIN_SHARE = 0.02;

    private static final int LABELS_LISTED = 12;

    record Census(int images, int objects, int labels) {}

    record Shown(List<Exhibit> examples, List<Exhibit> exceptions) {
        static final Shown NOTHING = new Shown(List.of(), List.of());
    }

    Census census() {
        return new Census(
                scenes.sceneCount(), scenes.objectCount(), scenes.labels().size());
    }

    /** How many cases to seek for the finding of this rank, from 0, so that the clearest can be chosen. */
    static int sought(int rank) {
        return rank < LEADING ? CHOICE * SEVERAL : 1;
    }

    Shown show(Cases cases, Optional<Radius> radius) {
        return new Shown(
                clearest(cases.query(), cases.examples(), radius), clearest(cases.query(), cases.exceptions(), radius));
    }

    List<Exhibit> clearest(Query query, List<Match> matches, Optional<Radius> radius) {
        return matches.stream()
                .sorted(Comparator.comparing((Match match) -> !exhibits.hasImage(scenes.scene(match.scene())))
                        .thenComparingDouble(match -> -clarity(match)))
                .limit(SEVERAL)
                .map(match -> {
                    Scene scene = scenes.scene(match.scene());
                    return exhibits.of(scene, match.objects(), radius, facts(query, scene));
                })
                .toList();
    }

    private double clarity(Match match) {
        Scene scene = scenes.scene(match.scene());
        double image = scene.frame().width() * scene.frame().height();
        return match.objects().stream()
                .filter(scene::hasShape)
                .mapToDouble(object -> scene.bounds(object).area() / image)
                .reduce(PLAIN_SHARE, Math::min);
    }

    /** What a drawing cannot show: the descriptors that a query names, and objects without a place. */
    String facts(Query query, Scene scene) {
        String described = query.clauses().stream()
                .filter(Clause.Described.class::isInstance)
                .map(clause -> ((Clause.Described) clause).key())
                .distinct()
                .flatMap(key -> scene.descriptor(key).map(value -> key + "=" + value).stream())
                .collect(Collectors.joining(", "));
        List<String> named = query.objects().stream().map(Query.Role::label).toList();
        List<String> unplaced = scenes.hasShapes()
                ? List.of()
                : IntStream.range(0, scene.size())
                        .filter(object -> !scene.hasShape(object))
                        .mapToObj(scene::labelName)
                        .sorted(Comparator.comparing((String label) -> !named.contains(label))
                                .thenComparing(Comparator.naturalOrder()))
                        .toList();
        String listed = unplaced.stream().limit(LABELS_LISTED).collect(Collectors.joining(", "));
        return Album.note(described, unplaced.size() > LABELS_LISTED ? listed + " …" : listed);
    }
}
