package org.juxta.api.pattern;

import java.util.OptionalInt;
import org.osgi.annotation.versioning.ProviderType;

/** A {@link Pattern} as numbered words, so that an encoder prepares each word once and not once per pattern. */
@ProviderType
public interface SpelledPattern {
    /** The parts of a {@link Pattern} that consist of words. */
    enum Field {
        /** The text is its words with nothing between them. */
        TEXT,
        LABELS,
        RELATIONS,
        DESCRIPTORS
    }

    /** How many words a field has. */
    int length(Field field);

    /** The numbers of a field's words, which are small and not negative. The array may be longer; only read it. */
    int[] words(Field field);

    String word(int number);

    long count();

    double support();

    OptionalInt level();
}
