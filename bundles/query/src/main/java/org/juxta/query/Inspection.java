package org.juxta.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.juxta.api.audit.Convention;
import org.juxta.api.audit.Finding;
import org.juxta.api.query.Match;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Scene;

/** One convention, held against a whole collection. */
record Inspection(Convention convention, List<Finding> findings) {
    /** Where an image breaks a rule, several objects can share the blame for one mistake. */
    private record Offence(Match match, int sharers) {}

    /** One thread's share. */
    private static final class Inspector {
        private final Judge judge;
        private final List<Offence> offences = new ArrayList<>();
        private long checked;
        private long broken;

        Inspector(Judge judge) {
            this.judge = judge;
        }

        void visit(Scene scene) {
            judge.judge(scene, (kept, objects) -> {
                checked++;
                if (!kept) {
                    broken++;
                    List<List<Integer>> subjects = judge instanceof ImageJudge images ? images.subjects() : List.of();
                    List<List<Integer>> blamed = subjects.isEmpty() ? List.of(objects.get()) : subjects;
                    blamed.forEach(
                            subject -> offences.add(new Offence(new Match(scene.index(), subject), blamed.size())));
                }
            });
        }
    }

    static Inspection of(Corpus corpus, Query rule) {
        List<Inspector> inspectors = corpus.sweep(
                "checking",
                corpus.candidates(Judge.of(corpus, rule).labels()),
                () -> new Inspector(Judge.of(corpus, rule)),
                Inspector::visit);
        Convention convention = new Convention(
                rule.text(),
                Optional.of(rule),
                inspectors.stream().mapToLong(inspector -> inspector.checked).sum(),
                inspectors.stream().mapToLong(inspector -> inspector.broken).sum());
        Reasons reasons = new Reasons(corpus, rule, convention);
        return new Inspection(
                convention,
                inspectors.stream()
                        .flatMap(inspector -> inspector.offences.stream())
                        .map(offence -> finding(offence, rule, reasons))
                        .toList());
    }

    private static Finding finding(Offence shared, Query rule, Reasons reasons) {
        Match offence = shared.match();
        List<Integer> objects = offence.objects();
        return new Finding(
                offence.scene(),
                objects.isEmpty() ? OptionalInt.empty() : OptionalInt.of(objects.get(0)),
                objects.subList(Math.min(1, objects.size()), objects.size()),
                reasons.kind(),
                rule.text(),
                reasons.of(offence),
                reasons.score(offence) / shared.sharers());
    }
}
