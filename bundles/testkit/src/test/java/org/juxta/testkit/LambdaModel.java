package org.juxta.testkit;

import java.util.function.Supplier;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.relation.VocabularyBuilder;

/** A model of three relations along x, lawful until a test replaces a part of it. */
record LambdaModel(String name, Supplier<Vocabulary> words, Relator relator) implements RelationModel {
    static final Relator BY_X = (a, b, frame) -> a.centreX() == b.centreX() ? 0 : a.centreX() < b.centreX() ? 1 : 2;

    LambdaModel(Relator relator) {
        this("by-x", () -> sides().preceding("left-of").build(), relator);
    }

    static VocabularyBuilder sides() {
        return Vocabulary.builder().symmetric("level").converses("left-of", "right-of");
    }

    @Override
    public String description() {
        return "Sides";
    }

    @Override
    public Vocabulary vocabulary(Arguments arguments) {
        return words.get();
    }

    @Override
    public Relator relator(Arguments arguments) {
        return relator;
    }
}
