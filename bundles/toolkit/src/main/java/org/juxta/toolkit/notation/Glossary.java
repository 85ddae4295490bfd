package org.juxta.toolkit.notation;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;

/**
 * Checks the words of a query. Each method gives the word as the collection or the model spells it, or throws an
 * {@link InputException}, to which the parser adds the position.
 */
public interface Glossary {
    /** Takes any word. */
    Glossary OPEN = new Glossary() {};

    default String label(String word) {
        return word;
    }

    default String relation(String phrase) {
        return phrase;
    }

    default String key(String word) {
        return word;
    }

    default String value(String key, String word) {
        return word;
    }

    /** Takes what a collection and a model have, and answers any other word with the nearest. Not thread-safe. */
    static Glossary of(SceneCollection scenes, Vocabulary vocabulary) {
        Set<String> labels = new HashSet<>(scenes.labels());
        Map<String, Set<String>> values = new HashMap<>();
        return new Glossary() {
            @Override
            public String label(String word) {
                return known("label", word, labels);
            }

            @Override
            public String relation(String phrase) {
                if (vocabulary.equals(Vocabulary.NONE)) {
                    throw new InputException("the model none has no relations; choose another with --model");
                }
                if (vocabulary.meaning(phrase).isEmpty()) {
                    for (String term : phrase.split("\\+", -1)) {
                        knownRelation(term, vocabulary.terms());
                    }
                }
                return phrase;
            }

            @Override
            public String key(String word) {
                return known("descriptor", word, scenes.descriptorKeys());
            }

            @Override
            public String value(String key, String word) {
                return known("value", word, values.computeIfAbsent(key, unused -> valuesOf(scenes, key)));
            }
        };
    }

    private static Set<String> valuesOf(SceneCollection scenes, String key) {
        return scenes.scenes().stream()
                .flatMap(scene -> scene.descriptor(key).stream())
                .collect(Collectors.toSet());
    }

    private static void knownRelation(String term, Collection<String> terms) {
        Synonyms.advice(term, terms).filter(unused -> !terms.contains(term)).ifPresent(advice -> {
            throw new InputException("unknown relation " + Faults.quote(term) + "; " + advice);
        });
        known("relation", term, terms);
    }

    /** Readers compose accents, which some keyboards and editors do not. */
    private static String known(String what, String word, Collection<String> known) {
        String spelling = known.contains(word) ? word : Text.composed(word);
        if (!known.contains(spelling)) {
            throw Nearest.unknown(what, word, known);
        }
        return spelling;
    }
}
