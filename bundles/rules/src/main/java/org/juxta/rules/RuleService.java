package org.juxta.rules;

import java.util.List;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSearch;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.descriptor.Cohorts;
import org.juxta.rules.descriptor.DescriptorRules;
import org.juxta.rules.descriptor.Headlines;
import org.juxta.rules.inquiry.Discovery;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.RuleFamily;
import org.juxta.rules.inquiry.RuleFamily.Tested;
import org.juxta.rules.inquiry.Site;
import org.juxta.rules.label.LabelRules;
import org.juxta.rules.neighbour.Crowd;
import org.juxta.rules.neighbour.MotifRules;
import org.juxta.rules.neighbour.NeighbourRules;
import org.juxta.rules.neighbour.RegionRules;
import org.juxta.rules.neighbour.Spacing;
import org.juxta.rules.placement.Chains;
import org.juxta.rules.placement.PairRules;
import org.juxta.rules.placement.StarRules;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs every family of rules, and makes one ranked list of what they find. */
@Component
public final class RuleService implements RuleSearch {
    private static final List<RuleFamily> FAMILIES = List.of(new PairRules(), new StarRules(), new LabelRules());

    private final Juxta juxta;

    @Activate
    public RuleService(@Reference Juxta juxta) {
        this.juxta = juxta;
    }

    @Override
    public RuleSet search(SceneCollection scenes, RuleQuery query, Job job) {
        String advice = "the search does not fit in memory; raise --min-support, lower --max-size, "
                + (query.radius().isPresent() ? "lower" : "add") + " --radius";
        return job.withinMemory(advice, () -> find(scenes, query, job));
    }

    private RuleSet find(SceneCollection scenes, RuleQuery query, Job job) {
        Template template = Template.of(scenes, query, juxta, job);
        Inquiry inquiry = Inquiry.of(scenes, template.narrow(query), juxta, job);
        Optional<Radius> radius = radius(inquiry);
        List<Tested> others = radius.map(reach -> familiesOf(Crowd.of(inquiry, reach))).orElse(FAMILIES).stream()
                .filter(template::concerns)
                .map(family -> family.test(inquiry))
                .map(tested -> new Tested(
                        tested.tests(),
                        tested.candidates().stream().filter(inquiry::admits).toList()))
                .toList();
        List<Tested> families = template.fitting(
                radius.isEmpty() && template.concernsDescriptors() ? DescriptorRules.after(others, inquiry) : others);
        List<Discovery> significant = Discovery.among(families, query.fdr());
        List<Discovery> findings = query.keepsEveryWording()
                ? Shortlist.ranked(significant)
                : Headlines.first(Chains.removeFrom(Shortlist.findings(significant), inquiry.sites()));
        Headlines.noteSurpluses(findings, job);
        List<Rule> rules = Shortlist.top(findings, query.top()).stream()
                .map(Discovery::toRule)
                .toList();
        long tests = families.stream().mapToLong(Tested::tests).sum();
        job.note("model " + inquiry.model().name()
                + radius.map(reach -> ", radius " + reach).orElse("") + ", minimum support " + inquiry.minSupport());
        int units = Site.unitCount(inquiry.sites());
        scenes.unitKey()
                .ifPresent(
                        key -> job.note("images of one " + key + " count as one witness, of which there are " + units));
        job.check();
        return new RuleSet(
                scenes, rules, findings.size(), tests, inquiry.model().name(), radius, job.usages());
    }

    private static Optional<Radius> radius(Inquiry inquiry) {
        RuleQuery query = inquiry.query();
        boolean ofImages = query.target().isPresent() || !query.wants(Rule.Kind.OBJECT);
        if (ofImages && (query.radius().isPresent() || query.shufflesWithinRegions())) {
            throw new InputException(
                    "rules about neighbours are object rules, and conclude no descriptor; to see how groups differ, use compare --by KEY");
        }
        boolean ofRelations = query.template().isPresent() && inquiry.hasModel();
        Optional<Radius> radius = Spacing.radius(inquiry, !ofImages && !ofRelations && Spacing.isCrowded(inquiry));
        if (radius.isPresent()) {
            Cohorts.suggestUnit(inquiry);
        }
        return radius;
    }

    private static List<RuleFamily> familiesOf(Crowd crowd) {
        return List.of(
                new NeighbourRules(crowd), new MotifRules(crowd, 3), new MotifRules(crowd, 4), new RegionRules(crowd));
    }
}
