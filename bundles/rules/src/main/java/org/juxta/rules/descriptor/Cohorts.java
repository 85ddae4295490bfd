package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.rule.Rule;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.inquiry.Identifiers;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.toolkit.descriptor.DescriptorColumn;
import org.juxta.toolkit.notation.Notation;

/** Chooses the descriptors to mine, and says in the summary why it leaves one out. */
public final class Cohorts {
    private Cohorts() {}

    /**
     * The target alone, or else all descriptors that describe something.
     *
     * @throws InputException if the target is no descriptor, or is the unit
     */
    static List<Cohort> of(Inquiry inquiry) {
        SceneCollection scenes = inquiry.scenes();
        Optional<String> target = inquiry.query().target();
        if (target.isPresent() && target.equals(scenes.unitKey())) {
            throw new InputException("'" + target.get() + "' is the unit, so it cannot be the target too");
        }
        if (target.isPresent() && !inquiry.query().wants(Rule.Kind.IMAGE)) {
            throw new InputException("rules that conclude a descriptor are image rules; drop --kind or --target");
        }
        if (!inquiry.query().wants(Rule.Kind.IMAGE)) {
            return List.of();
        }
        List<Cohort> cohorts = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        for (String key : target.map(Set::of).orElse(scenes.descriptorKeys())) {
            if (!scenes.unitKey().equals(Optional.of(key))) {
                Cohort cohort = new Cohort(inquiry, DescriptorColumn.of(scenes, key));
                if (target.isEmpty() && Identifiers.identifies(scenes, cohort.column(), cohort.unitCount())) {
                    ids.add(key);
                } else if (cohort.valueCount() > 1) {
                    cohorts.add(cohort);
                } else if (target.isPresent()) {
                    inquiry.job().note(key + " has fewer than two values, so no rule can conclude it");
                }
            }
        }
        if (!ids.isEmpty()) {
            inquiry.job().note("taken for ids, and not mined: " + String.join(", ", ids));
        }
        if (!cohorts.isEmpty()) {
            suggestUnit(inquiry);
        }
        return withoutRepeats(cohorts, inquiry.job());
    }

    /** The least count of a rule about any of these descriptors. */
    static long leastCount(List<Cohort> cohorts) {
        return cohorts.stream().mapToLong(Cohort::leastCount).min().orElse(1);
    }

    public static void suggestUnit(Inquiry inquiry) {
        Identifiers.unitKey(inquiry.scenes())
                .ifPresent(key -> inquiry.job()
                        .note("each image counts as independent; if those of one " + key + " are not, give --unit "
                                + Notation.word(key)));
    }

    /** Of descriptors that say the same, one with words for values is kept before one with codes. */
    private static List<Cohort> withoutRepeats(List<Cohort> cohorts, Job job) {
        List<Cohort> kept = new ArrayList<>();
        for (Cohort cohort :
                cohorts.stream().sorted(Comparator.comparing(Cohorts::isCoded)).toList()) {
            kept.stream()
                    .filter(cohort::repeats)
                    .findFirst()
                    .ifPresentOrElse(
                            same -> job.note(
                                    cohort.key() + " groups the images as " + same.key() + " does, and is not mined"),
                            () -> kept.add(cohort));
        }
        return kept;
    }

    private static boolean isCoded(Cohort cohort) {
        return cohort.item(0).value().codePoints().noneMatch(Character::isLetter);
    }
}
