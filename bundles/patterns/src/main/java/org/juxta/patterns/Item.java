package org.juxta.patterns;

import java.util.List;
import org.juxta.api.relation.Vocabulary;
import org.juxta.toolkit.descriptor.DescriptorItem;
import org.juxta.toolkit.notation.Notation;

/**
 * A label, a related pair of labels, or a descriptor. What it lacks is {@link #NONE}.
 *
 * @param text the label, or else the clause
 */
record Item(String text, int label, int code, int otherLabel) {
    static final int NONE = -1;

    static Item label(List<String> labels, int label) {
        return new Item(labels.get(label), label, NONE, NONE);
    }

    static Item pair(List<String> labels, Vocabulary vocabulary, int a, int code, int b) {
        String converse = vocabulary.name(vocabulary.converse(code));
        return new Item(Notation.pairItem(labels.get(a), vocabulary.name(code), converse, labels.get(b)), a, code, b);
    }

    static Item descriptor(DescriptorItem descriptor) {
        return new Item(Notation.descriptor(descriptor), NONE, NONE, NONE);
    }

    boolean isLabel() {
        return label != NONE && code == NONE;
    }

    String printed() {
        return isLabel() ? Notation.word(text) : text;
    }
}
