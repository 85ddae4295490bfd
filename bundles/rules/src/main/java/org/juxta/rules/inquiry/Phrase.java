package org.juxta.rules.inquiry;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.notation.Prose;

/**
 * A relation as a rule names it: one of the model's terms, or terms of two factors joined by {@code +}.
 *
 * @param codes the relations that it stands for
 * @param converses the same, read from the other end
 */
public record Phrase(String name, BitSet codes, BitSet converses) {
    public List<String> words() {
        return List.of(name.split("\\+", -1));
    }

    public boolean isSimple() {
        return name.indexOf('+') < 0;
    }

    /** Whether it holds only of shapes that intersect, as far as the model has that word. */
    public boolean needsContact(Vocabulary vocabulary) {
        for (Vocabulary factor : vocabulary.factors()) {
            for (String word : words()) {
                Optional<BitSet> inContact = factor.meaning(word + "+intersects");
                if (inContact.isPresent() && inContact.equals(factor.meaning(word))) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isWithin(Set<Integer> others) {
        return codes.stream().allMatch(others::contains);
    }

    public String predicate() {
        return Prose.predicate(name);
    }
}
