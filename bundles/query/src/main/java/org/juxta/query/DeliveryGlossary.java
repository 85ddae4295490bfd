package org.juxta.query;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.notation.Glossary;
import org.juxta.toolkit.notation.Nearest;
import org.juxta.toolkit.notation.Notation;

/**
 * The words of a rule file. A delivery need not have every label or value that the rules name. But a mistyped label
 * would switch its rule off, so one that is nearly a label of the delivery must be declared.
 */
record DeliveryGlossary(Glossary delivery, List<String> labels, Set<String> declared, Job job) implements Glossary {
    @Override
    public String label(String word) {
        return known(() -> delivery.label(word)).orElseGet(() -> {
            Optional<String> meant = declared.contains(word) ? Optional.empty() : Nearest.slipOf(word, labels);
            if (meant.isPresent()) {
                throw new InputException("unknown label " + Faults.quote(word) + "; did you mean "
                        + Notation.word(meant.get()) + "? If it is right, add the line @labels " + Notation.word(word));
            }
            if (!declared.contains(word)) {
                job.note("the rules name the label " + Notation.word(word) + ", which no object has");
            }
            return word;
        });
    }

    @Override
    public String relation(String phrase) {
        return delivery.relation(phrase);
    }

    @Override
    public String key(String word) {
        return delivery.key(word);
    }

    @Override
    public String value(String key, String word) {
        return known(() -> delivery.value(key, word)).orElseGet(() -> {
            job.note("the rules name " + Notation.word(key) + "=" + Notation.word(word) + ", which no image has");
            return word;
        });
    }

    private static Optional<String> known(Supplier<String> lookUp) {
        try {
            return Optional.of(lookUp.get());
        } catch (InputException unknown) {
            return Optional.empty();
        }
    }
}
