package org.juxta.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.juxta.api.Job;
import org.juxta.api.Usage;
import org.juxta.api.audit.Audit;
import org.juxta.api.compare.DifferenceSet;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.query.MatchSet;
import org.juxta.api.query.QuerySearch;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.report.Backdrops;
import org.juxta.api.report.Origin;
import org.juxta.api.report.Reports;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.SceneCollection;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Makes the report of each kind of result. */
@Component
public final class ReportService implements Reports {
    private final Juxta juxta;
    private final QuerySearch search;

    @Activate
    public ReportService(@Reference Juxta juxta, @Reference QuerySearch search) {
        this.juxta = juxta;
        this.search = search;
    }

    @Override
    public String rules(RuleSet rules, Backdrops backdrops, Origin origin, Job job) {
        Studio studio = studio(rules.scenes(), choice(rules.model(), rules.usages()), backdrops, job);
        return studio.album().page(RulesBody.of(rules, studio), origin, job);
    }

    @Override
    public String matches(MatchSet matches, Backdrops backdrops, Origin origin, Job job) {
        Studio studio = studio(matches.scenes(), choice(matches.model(), matches.usages()), backdrops, job);
        return studio.album().page(MatchesBody.of(matches, studio), origin, job);
    }

    @Override
    public String audit(Audit audit, int top, Backdrops backdrops, Origin origin, Job job) {
        Studio studio = studio(audit.scenes(), choice(audit.model(), audit.usages()), backdrops, job);
        return studio.album().page(AuditBody.of(audit, top, studio), origin, job);
    }

    @Override
    public String comparison(DifferenceSet differences, Backdrops backdrops, Origin origin, Job job) {
        Studio studio = studio(differences.scenes(), choice(differences.model(), differences.usages()), backdrops, job);
        return studio.album().page(ComparisonBody.of(differences, studio), origin, job);
    }

    @Override
    public String similar(Matches matches, Retrieval retrieval, Origin origin, Job job) {
        Album album = new Album();
        return album.page(
                SimilarBody.of(matches, tile -> retrieval.pixels(tile, matches.rendering(), job), album), origin, job);
    }

    private Studio studio(SceneCollection scenes, Choice model, Backdrops backdrops, Job job) {
        Album album = new Album();
        Map<Optional<Radius>, Searcher> searchers = new HashMap<>();
        return new Studio(
                scenes,
                album,
                new Exhibits(album, backdrops, job),
                new Sketches(album, juxta.model(model, scenes, job), scenes.extent()),
                radius -> searchers.computeIfAbsent(radius, unused -> search.open(scenes, model, radius, job)));
    }

    /** The model that a result was made under, with the arguments that its factors had. */
    private static Choice choice(String model, List<Usage> usages) {
        List<String> factors = List.of(model.split("\\+", -1));
        Map<String, String> arguments = new TreeMap<>();
        usages.stream()
                .filter(usage -> usage.kind().equals(ExtensionInfo.RELATION) && factors.contains(usage.name()))
                .forEach(usage -> arguments.putAll(usage.arguments()));
        return new Choice(Optional.of(model), new Arguments(arguments));
    }
}
