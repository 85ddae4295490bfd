package org.juxta.query;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.juxta.api.Job;
import org.juxta.api.audit.Audit;
import org.juxta.api.audit.Auditor;
import org.juxta.api.audit.Convention;
import org.juxta.api.audit.Finding;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.query.Query;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSearch;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Text;
import org.juxta.toolkit.notation.Glossary;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Holds a collection against conventions, its own or those of a file, and ranks what breaks them. */
@Component
public final class AuditService implements Auditor {
    private final Juxta juxta;
    private final RuleSearch search;

    @Activate
    public AuditService(@Reference Juxta juxta, @Reference RuleSearch search) {
        this.juxta = juxta;
        this.search = search;
    }

    @Override
    public Audit learn(SceneCollection scenes, RuleQuery query, Job job) {
        LeasedModel model = juxta.model(query.model(), scenes, job);
        Choice named = new Choice(Optional.of(model.name()), query.model().arguments());
        Corpus corpus = new Corpus(scenes, model, query.radius(), job);
        List<Query> rules = new Conventions(search, corpus).learn(query.withModel(named));
        if (rules.isEmpty()) {
            job.note("no convention was found; one needs " + Conventions.LEAST_WITNESSES
                    + " images or units, and few exceptions");
        }
        return audit(corpus, new Rulebook(named, query.radius(), rules, true));
    }

    @Override
    public Audit check(SceneCollection scenes, Path rules, Choice asked, Optional<Radius> radius, Job job) {
        return check(scenes, new RuleFile(rules, Text.lines(rules)), asked, radius, job);
    }

    Audit check(SceneCollection scenes, RuleFile file, Choice asked, Optional<Radius> radius, Job job) {
        Choice choice = file.model(asked);
        LeasedModel model = juxta.model(choice, scenes, job);
        Glossary glossary =
                new DeliveryGlossary(Glossary.of(scenes, model.vocabulary()), scenes.labels(), file.labels, job);
        Choice named = new Choice(Optional.of(model.name()), choice.arguments());
        Rulebook book = file.rulebook(named, radius, glossary);
        return audit(new Corpus(scenes, model, book.radius(), job), book);
    }

    private static Audit audit(Corpus corpus, Rulebook book) {
        List<Inspection> inspections = new ArrayList<>();
        book.rules().forEach(rule -> inspections.add(Inspection.of(corpus, rule)));
        if (book.refusesDuplicates()) {
            inspections.add(Duplicates.in(corpus));
        }
        List<Convention> conventions =
                inspections.stream().map(Inspection::convention).toList();
        List<Finding> findings = ranked(inspections, corpus);
        corpus.job.check();
        return new Audit(
                corpus.scenes,
                conventions,
                findings,
                book.text(conventions),
                corpus.model.name(),
                corpus.radius,
                corpus.job.usages());
    }

    /** Each object once, under its strongest finding. An image can have one for each rule. */
    private static List<Finding> ranked(List<Inspection> inspections, Corpus corpus) {
        record Subject(int scene, OptionalInt object, String rule) {}
        Comparator<Finding> byObject =
                (a, b) -> a.object().isPresent() && b.object().isPresent()
                        ? Ids.objectsOf(corpus.scenes.scene(a.scene()))
                                .compare(a.object().getAsInt(), b.object().getAsInt())
                        : Boolean.compare(a.object().isPresent(), b.object().isPresent());
        List<Finding> findings = new ArrayList<>();
        inspections.forEach(inspection -> findings.addAll(inspection.findings()));
        findings.sort(Comparator.comparingDouble((Finding finding) -> -finding.score())
                .thenComparing(Finding::scene, corpus.byId())
                .thenComparing(byObject)
                .thenComparing(Finding::rule));
        Set<Subject> seen = new HashSet<>();
        return findings.stream()
                .filter(finding -> seen.add(new Subject(
                        finding.scene(), finding.object(), finding.object().isPresent() ? "" : finding.rule())))
                .toList();
    }
}
