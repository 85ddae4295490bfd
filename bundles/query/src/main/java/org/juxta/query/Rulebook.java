package org.juxta.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.api.audit.Convention;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.relation.Radius;
import org.juxta.toolkit.descriptor.DescriptorItem;
import org.juxta.toolkit.notation.Notation;

/** What an audit checks, and under which model. */
record Rulebook(Choice model, Optional<Radius> radius, List<Query> rules, boolean refusesDuplicates) {
    /** The version of rule files that is written. A later release must go on reading every earlier one. */
    static final int FORMAT = 1;

    /** The line that asks for the check for duplicates. No query can be spelled so. */
    static final String NO_DUPLICATES = "no duplicates";

    private static final int LABELS_A_LINE = 8;

    /** The text of a rule file, in which each convention has a comment on how well it held. */
    String text(List<Convention> conventions) {
        List<String> lines = new ArrayList<>(List.of(
                "# Rules for 'juxta audit INPUT --rules FILE', one to a line. Change, add and delete them freely.",
                "#   tie within person              each tie is, in images that have a person",
                "#   tie => person                  each image with a tie has a person",
                "#   not title intersects figure    none does",
                "@format " + FORMAT));
        model.name().ifPresent(name -> lines.add("@model " + Notation.word(name)));
        model.arguments()
                .values()
                .forEach((key, value) ->
                        lines.add("@option " + Notation.descriptor(new DescriptorItem(key, value, false))));
        radius.ifPresent(length -> lines.add("@radius " + length));
        lines.add("");
        conventions.forEach(convention -> lines.add(String.format(
                Locale.ROOT,
                "%-48s # kept by %,d of %,d",
                convention.text(),
                convention.checked() - convention.broken(),
                convention.checked())));
        List<String> labels = rules.stream()
                .flatMap(Rulebook::labels)
                .distinct()
                .sorted()
                .map(Notation::word)
                .toList();
        for (int from = 0; from < labels.size(); from += LABELS_A_LINE) {
            lines.add((from == 0 ? "\n# These are no typing mistakes, even where an input lacks them.\n" : "")
                    + "@labels " + Notation.all(labels.subList(from, Math.min(labels.size(), from + LABELS_A_LINE))));
        }
        return String.join("\n", lines) + "\n";
    }

    private static Stream<String> labels(Query rule) {
        return Stream.concat(
                rule.objects().stream().map(Query.Role::label),
                rule.clauses().stream()
                        .flatMap(clause ->
                                clause instanceof Clause.AtLeast least ? least.label().stream() : Stream.empty()));
    }
}
