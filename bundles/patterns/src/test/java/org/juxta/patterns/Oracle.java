package org.juxta.patterns;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pattern.Support;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.notation.Notation;

/** Answers a query by the definitions: it tries every subset of each scene's objects, pairs and descriptors. */
final class Oracle {
    private final RelatedScenes related;
    private final Vocabulary vocabulary;
    private final PatternQuery query;
    private final boolean bags;
    private final Map<String, Seen> seen = new HashMap<>();
    private final Map<Integer, Long> totals = new HashMap<>();

    record Row(String text, long count, double support) {}

    /** An object, a pair or a descriptor, with the labels and relations that it mentions. */
    private record Atom(int object, String text, List<String> mentions) {
        boolean isDescriptor() {
            return mentions.isEmpty();
        }
    }

    private static final class Seen {
        final Map<String, Long> byUnit = new HashMap<>();
        final Set<String> parts = new HashSet<>();
        final Set<String> mentions = new HashSet<>();
        int size;

        /** For each position, its label and the objects that can take it. */
        final List<String> labels = new ArrayList<>();

        final Map<Integer, Set<String>> takers = new HashMap<>();

        long sum() {
            return byUnit.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    private boolean byObjects() {
        return query.counting() == Counting.PARTICIPATION;
    }

    private long count(Seen pattern) {
        return byObjects() ? pattern.takers.get(weakest(pattern)).size() : pattern.sum();
    }

    /** Small fractions are equal as doubles only if they are equal. */
    private double rank(Seen pattern) {
        return count(pattern) / (byObjects() ? (double) total(pattern) : 1);
    }

    private int weakest(Seen pattern) {
        return Collections.min(
                pattern.takers.keySet(),
                Comparator.comparing((Integer at) ->
                                pattern.takers.get(at).size() / (double) objects(pattern.labels.get(at)))
                        .thenComparing(at -> pattern.takers.get(at).size()));
    }

    private long objects(String label) {
        return related.scenes().scenes().stream()
                .flatMap(scene -> IntStream.range(0, scene.size()).mapToObj(scene::labelName))
                .filter(label::equals)
                .count();
    }

    private boolean isNear(Scene scene, int a, int b) {
        double distance = Math.hypot(scene.centreX(a) - scene.centreX(b), scene.centreY(a) - scene.centreY(b));
        return query.radius().stream().allMatch(radius -> distance <= radius.length());
    }

    private Arrangement numbered(Scene scene, int[] objects) {
        int[] codes = IntStream.range(0, objects.length)
                .flatMap(a -> IntStream.range(a + 1, objects.length)
                        .map(b -> related.relation(scene, objects[a], objects[b])))
                .toArray();
        return Arrangement.of(IntStream.of(objects).map(scene::label).toArray(), codes);
    }

    /** Tries every numbering of the objects. */
    private void place(Scene scene, List<Atom> rest, int[] placed, Seen pattern) {
        for (Atom atom : rest) {
            int[] more = IntStream.concat(IntStream.of(placed), IntStream.of(atom.object()))
                    .toArray();
            place(scene, rest.stream().filter(other -> !other.equals(atom)).toList(), more, pattern);
        }
        Arrangement form = numbered(scene, placed);
        if (rest.isEmpty() && form.equals(form.canonical(vocabulary))) {
            pattern.labels.clear();
            for (int at = 0; at < placed.length; at++) {
                pattern.labels.add(scene.labelName(placed[at]));
                pattern.takers.computeIfAbsent(at, unused -> new HashSet<>()).add(scene.id() + "/" + placed[at]);
            }
        }
    }

    Oracle(RelatedScenes related, PatternQuery query) {
        this.related = related;
        this.vocabulary = related.vocabulary();
        this.query = query;
        this.bags = query.bags() || (related.isUnrelated() && query.radius().isEmpty() && !byObjects());
        for (Scene scene : related.scenes().scenes()) {
            List<Atom> atoms = atoms(scene);
            subsets(atoms, List.of(), chosen -> see(scene, atoms, chosen));
        }
    }

    List<Row> rows() {
        Map<String, Seen> frequent = new HashMap<>(seen);
        frequent.values()
                .removeIf(pattern -> !reachesMinimum(pattern)
                        || !pattern.parts.stream().map(seen::get).allMatch(this::reachesMinimum)
                        || !Collections.disjoint(
                                pattern.mentions, query.metaRules().exclude()));
        Set<String> absorbed = new HashSet<>();
        frequent.values()
                .forEach(larger -> larger.parts.stream()
                        .filter(part -> query.selection() == Selection.MAXIMAL
                                || (query.selection() == Selection.CLOSED && rank(seen.get(part)) == rank(larger)))
                        .forEach(absorbed::add));
        return frequent.keySet().stream()
                .filter(text -> !absorbed.contains(text))
                .filter(text ->
                        seen.get(text).mentions.containsAll(query.metaRules().require()))
                .sorted(Comparator.comparing((String text) -> -rank(seen.get(text)))
                        .thenComparing(text -> text))
                .limit(query.top().orElse(Integer.MAX_VALUE))
                .filter(text -> query.maxSupport().stream().allMatch(most -> compare(seen.get(text), most) <= 0))
                .map(text ->
                        new Row(text, count(seen.get(text)), count(seen.get(text)) / (double) total(seen.get(text))))
                .toList();
    }

    /** The texts of all smaller patterns within one. */
    Set<String> parts(String text) {
        return seen.get(text).parts;
    }

    private boolean reachesMinimum(Seen pattern) {
        return query.minSupport().stream().allMatch(least -> compare(pattern, least) >= 0);
    }

    private int compare(Seen pattern, Support bound) {
        return BigDecimal.valueOf(count(pattern))
                .compareTo(bound.value().multiply(BigDecimal.valueOf(bound.isShare() ? total(pattern) : 1)));
    }

    private long total(Seen pattern) {
        if (byObjects()) {
            return objects(pattern.labels.get(weakest(pattern)));
        }
        return totals.computeIfAbsent(
                pattern.size,
                size -> query.counting() == Counting.OCCURRENCES
                        ? seen.values().stream()
                                .filter(other -> other.size == size)
                                .mapToLong(Seen::sum)
                                .sum()
                        : related.scenes().scenes().stream()
                                .map(this::unit)
                                .distinct()
                                .count());
    }

    private String unit(Scene scene) {
        return query.counting() == Counting.UNITS ? scene.unit() : scene.id();
    }

    private List<Atom> atoms(Scene scene) {
        List<Atom> atoms = new ArrayList<>();
        for (int a = 0; a < scene.size(); a++) {
            atoms.add(new Atom(a, scene.labelName(a), List.of(scene.labelName(a))));
            for (int b = 0; b < a && bags && !related.isUnrelated(); b++) {
                List<String> forth = List.of(scene.labelName(a), relation(scene, a, b), scene.labelName(b));
                List<String> back = List.of(scene.labelName(b), relation(scene, b, a), scene.labelName(a));
                String text = Collections.min(List.of(String.join(" ", forth), String.join(" ", back)));
                if (isNear(scene, a, b)) {
                    atoms.add(new Atom(-1, text, List.of(forth.get(0), forth.get(1), back.get(0), back.get(1))));
                }
            }
        }
        atoms.sort(Comparator.comparing(Atom::text));
        query.descriptors()
                .forEach(key -> scene.descriptor(key)
                        .ifPresent(value -> atoms.add(new Atom(-1, key + "=" + value, List.of()))));
        return atoms;
    }

    private String relation(Scene scene, int a, int b) {
        return vocabulary.name(related.relation(scene, a, b));
    }

    private int size(List<Atom> chosen) {
        return (int)
                chosen.stream().filter(atom -> bags || !atom.isDescriptor()).count();
    }

    private void subsets(List<Atom> rest, List<Atom> chosen, Consumer<List<Atom>> visitor) {
        for (int next = 0; next < rest.size(); next++) {
            List<Atom> more = new ArrayList<>(chosen);
            more.add(rest.get(next));
            if (size(more) <= query.maxSize().orElseThrow()) {
                visitor.accept(more);
                subsets(rest.subList(next + 1, rest.size()), more, visitor);
            }
        }
    }

    private void see(Scene scene, List<Atom> atoms, List<Atom> chosen) {
        List<Atom> objects =
                chosen.stream().filter(atom -> !bags && atom.object() >= 0).toList();
        if (!objects.stream().allMatch(a -> objects.stream().allMatch(b -> isNear(scene, a.object(), b.object())))) {
            return;
        }
        String text = text(scene, chosen);
        Seen pattern = seen.computeIfAbsent(text, unused -> new Seen());
        if (pattern.byUnit.isEmpty()) {
            pattern.size = size(chosen);
            subsets(chosen, List.of(), part -> pattern.parts.add(text(scene, part)));
            pattern.parts.remove(text);
            for (Atom atom : chosen) {
                pattern.mentions.addAll(atom.mentions());
                chosen.stream()
                        .filter(other -> !bags && atom.object() >= 0 && other.object() >= 0 && !other.equals(atom))
                        .forEach(other -> pattern.mentions.add(relation(scene, atom.object(), other.object())));
            }
        }
        if (byObjects()) {
            place(scene, chosen, new int[0], pattern);
        }
        long fits = chosen.stream()
                .mapToLong(atom -> times(atoms, atom) / times(chosen, atom))
                .min()
                .orElseThrow();
        pattern.byUnit.put(unit(scene), query.counting() == Counting.OCCURRENCES ? fits : 1);
    }

    private static long times(List<Atom> atoms, Atom item) {
        return atoms.stream().filter(atom -> atom.text().equals(item.text())).count();
    }

    private String text(Scene scene, List<Atom> chosen) {
        if (query.bags()) {
            return "{" + String.join(", ", chosen.stream().map(Atom::text).toList()) + "}";
        }
        int[] objects = chosen.stream()
                .mapToInt(Atom::object)
                .filter(object -> object >= 0)
                .toArray();
        Arrangement form = numbered(scene, objects).canonical(vocabulary);
        List<String> labels = related.scenes().labels();
        List<String> clauses = new ArrayList<>();
        if (objects.length > 0) {
            clauses.add(new Notation(labels)
                    .cast(IntStream.of(form.labels()).mapToObj(labels::get).toList())
                    .arrangement(
                            objects.length,
                            related.isUnrelated()
                                    ? List.of()
                                    : IntStream.of(form.relations())
                                            .mapToObj(vocabulary::name)
                                            .toList()));
        }
        chosen.stream().filter(Atom::isDescriptor).map(Atom::text).forEach(clauses::add);
        return String.join(", ", clauses);
    }
}
