package org.juxta.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.notation.Parser;

/** Pairs a template's clauses off with a rule's, in any order on each side of the arrow. */
record TemplateFit(Query template, Query rule, Vocabulary vocabulary) {
    static boolean fits(Query template, Query rule, Vocabulary vocabulary) {
        return template.premises() == rule.premises()
                && template.clauses().size() == rule.clauses().size()
                && new TemplateFit(template, rule, vocabulary).fitsFrom(0, new BitSet(), Map.of());
    }

    /** {@code bound} gives the rule's object for each of the template's so far. */
    private boolean fitsFrom(int at, BitSet used, Map<Integer, Integer> bound) {
        if (at == template.clauses().size()) {
            return true;
        }
        Clause wanted = template.clauses().get(at);
        for (int given = 0; given < rule.clauses().size(); given++) {
            if (!used.get(given) && (given < rule.premises()) == (at < rule.premises())) {
                used.set(given);
                for (List<Integer> objects : readings(wanted, rule.clauses().get(given))) {
                    Map<Integer, Integer> more = new HashMap<>(bound);
                    if (binds(wanted.objects(), objects, more) && fitsFrom(at + 1, used, more)) {
                        return true;
                    }
                }
                used.clear(given);
            }
        }
        return false;
    }

    /** The orders of the given clause's objects in which it says what is wanted. */
    private List<List<Integer>> readings(Clause wanted, Clause given) {
        if (wanted.negated() != given.negated()) {
            return List.of();
        }
        List<List<Integer>> readings = new ArrayList<>();
        if (wanted instanceof Clause.Related form && given instanceof Clause.Related pair) {
            if (implies(pair, form, false)) {
                readings.add(pair.objects());
            }
            // An object rule is about its first object. To an image, it is all one which end a pair is read from.
            if (rule.hasArrow() && implies(pair, form, true)) {
                readings.add(List.of(pair.b(), pair.a()));
            }
        } else if (agree(wanted, given)) {
            readings.add(given.objects());
        }
        return readings;
    }

    private static boolean agree(Clause wanted, Clause given) {
        if (wanted instanceof Clause.Described form && given instanceof Clause.Described fact) {
            return admits(form.key(), fact.key()) && admits(form.value(), fact.value());
        }
        if (wanted instanceof Clause.AtLeast form && given instanceof Clause.AtLeast least) {
            return (form.label().isEmpty() || form.label().equals(least.label())) && least.count() >= form.count();
        }
        return wanted instanceof Clause.Lone && given instanceof Clause.Lone;
    }

    /** Whether the pair's relation is the form's or a narrower one. */
    private boolean implies(Clause.Related pair, Clause.Related form, boolean turned) {
        if (form.relation().equals(Parser.ANY)) {
            return true;
        }
        BitSet allowed = vocabulary.meaning(form.relation()).orElseThrow();
        return vocabulary.meaning(pair.relation()).orElseThrow().stream()
                .allMatch(code -> allowed.get(turned ? vocabulary.converse(code) : code));
    }

    private boolean binds(List<Integer> wanted, List<Integer> given, Map<Integer, Integer> bound) {
        for (int at = 0; at < wanted.size(); at++) {
            Query.Role role = template.objects().get(wanted.get(at));
            int object = given.get(at);
            if (!admits(role.label(), rule.objects().get(object).label())) {
                return false;
            }
            if (!role.name().equals(Parser.ANY)) {
                boolean taken = bound.containsValue(object);
                Integer earlier = bound.putIfAbsent(wanted.get(at), object);
                if (earlier == null ? taken : earlier != object) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean admits(String form, String word) {
        return form.equals(Parser.ANY) || form.equals(word);
    }
}
