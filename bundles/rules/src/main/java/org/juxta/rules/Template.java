package org.juxta.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.inquiry.RuleFamily;
import org.juxta.rules.inquiry.RuleFamily.Tested;
import org.juxta.rules.label.LabelRules;
import org.juxta.rules.placement.PairRules;
import org.juxta.rules.placement.StarRules;
import org.juxta.toolkit.notation.Glossary;
import org.juxta.toolkit.notation.Parser;

/**
 * The form that rules must have, if any. It narrows the search as far as other options could, and then sets aside the
 * candidates that do not fit <em>before</em> discoveries are counted. So every rule that could fit counts as a test, and
 * no rule passes with the help of one that is not shown.
 */
final class Template {
    /** No rule has more, and the ways to pair clauses off grow as their factorial. */
    private static final int MOST_CLAUSES = 8;

    private final Optional<Query> form;
    private final Vocabulary vocabulary;

    private Template(Optional<Query> form, Vocabulary vocabulary) {
        this.form = form;
        this.vocabulary = vocabulary;
    }

    static Template of(SceneCollection scenes, RuleQuery query, Juxta juxta, Job job) {
        if (query.template().isEmpty()) {
            return new Template(Optional.empty(), Vocabulary.NONE);
        }
        Vocabulary vocabulary = juxta.model(query.model(), scenes, job).vocabulary();
        Query form = Parser.template(query.template().get(), Glossary.of(scenes, vocabulary));
        if (form.bag()
                || form.clauses().size() > MOST_CLAUSES
                || (form.objects().size() < 2 && !form.hasArrow())) {
            throw new InputException("no rule has the form of this template; write one such as '* within person',"
                    + " '*, not * intersects *' or '* => milk'");
        }
        return new Template(Optional.of(form), vocabulary);
    }

    private <C extends Clause> Stream<C> clauses(Class<C> type) {
        return form.stream()
                .flatMap(query -> query.clauses().stream())
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** The query with what the template implies. */
    RuleQuery narrow(RuleQuery query) {
        if (form.isEmpty()) {
            return query;
        }
        Query template = form.get();
        Rule.Kind kind = template.hasArrow() ? Rule.Kind.IMAGE : Rule.Kind.OBJECT;
        if (!query.wants(kind)) {
            throw new InputException("a template with an arrow is for image rules, and one without for object rules");
        }
        List<String> required = new ArrayList<>(query.metaRules().require());
        Stream.concat(
                        template.objects().stream().map(Query.Role::label),
                        clauses(Clause.AtLeast.class).flatMap(least -> least.label().stream()))
                .filter(label -> !label.equals(Parser.ANY))
                .forEach(label -> required.add("label:" + label));
        clauses(Clause.Related.class)
                .filter(pair -> !pair.relation().equals(Parser.ANY))
                .forEach(pair -> required.add("relation:" + pair.relation()));
        RuleQuery narrowed = query.withKind(kind)
                .withMetaRules(new MetaRules(required, query.metaRules().exclude()))
                .withMaxSize(mostObjects(template, query));
        return template.clauses().get(template.clauses().size() - 1) instanceof Clause.Described concluded
                        && !concluded.key().equals(Parser.ANY)
                ? narrowed.withTarget(concluded.key())
                : narrowed;
    }

    /** Clauses about placement share their anchor. The size of a rule about numbers only decides its spelling. */
    private int mostObjects(Query template, RuleQuery query) {
        long pairs = clauses(Clause.Related.class).count();
        int size = pairs > 0 ? (int) pairs + 1 : Math.max(1, template.objects().size());
        return concernsDescriptors() && pairs == 0 ? Math.max(size, query.maxSize()) : size;
    }

    boolean concerns(RuleFamily family) {
        long pairs = clauses(Clause.Related.class).count();
        return form.isEmpty()
                || (!concernsDescriptors()
                        && (family instanceof PairRules
                                ? pairs == 1
                                : family instanceof StarRules
                                        ? pairs > 1
                                        : pairs == 0 || !(family instanceof LabelRules)));
    }

    boolean concernsDescriptors() {
        return form.isEmpty() || clauses(Clause.Described.class).findAny().isPresent();
    }

    /** The families with all their tests, and with those of their candidates that fit. */
    List<Tested> fitting(List<Tested> families) {
        return form.map(template -> families.stream()
                        .map(family -> new Tested(
                                family.tests(),
                                family.candidates().stream()
                                        .filter(candidate -> TemplateFit.fits(
                                                template,
                                                Parser.parse(candidate.wording().text()),
                                                vocabulary))
                                        .toList()))
                        .toList())
                .orElse(families);
    }
}
