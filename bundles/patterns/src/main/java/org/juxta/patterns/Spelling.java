package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.SpelledPattern;
import org.juxta.toolkit.notation.Cast;

/** Spells one row after another. Not thread-safe. */
final class Spelling implements SpelledPattern {
    final IntArrayList text = new IntArrayList();
    final IntArrayList labels = new IntArrayList();
    final IntArrayList relations = new IntArrayList();
    final IntArrayList descriptors = new IntArrayList();

    private final Space space;
    private final Space.Form form;
    private final Measure measure;
    private final OptionalInt level;
    private final Int2ObjectMap<String> known = new Int2ObjectOpenHashMap<>();
    private long count;
    private double support;

    Spelling(Space space, Measure measure, OptionalInt level) {
        this.space = space;
        this.form = space.form();
        this.measure = measure;
        this.level = level;
    }

    /** Becomes the spelling of this row. */
    Spelling of(Batch batch, int row) {
        text.clear();
        labels.clear();
        relations.clear();
        descriptors.clear();
        count = batch.count(row);
        support = measure.support(batch, row);
        form.spell(batch, row, this);
        return this;
    }

    /** Adds a clause that is one item. */
    void lone(int item) {
        text.add(Lexicon.number(text.isEmpty() ? Lexicon.PRINTED : Lexicon.AND_PRINTED, item));
    }

    /** Adds an object to the text, as {@link Cast#mention} would. */
    void mention(int label, int name, boolean isFirstMention, boolean startsClause) {
        if (startsClause && !text.isEmpty()) {
            text.add(Lexicon.AND);
        }
        if (name == Cast.UNNAMED) {
            text.add(Lexicon.number(Lexicon.PRINTED, label));
            return;
        }
        text.add(Lexicon.number(Lexicon.NAME, name));
        if (isFirstMention) {
            text.add(Lexicon.NAMING);
            text.add(Lexicon.number(Lexicon.PRINTED, label));
        }
    }

    String text() {
        StringBuilder joined = new StringBuilder();
        text.forEach((int number) -> joined.append(word(number)));
        return joined.toString();
    }

    Pattern pattern() {
        return new Pattern(text(), spelled(labels), spelled(relations), spelled(descriptors), count, support(), level);
    }

    private List<String> spelled(IntArrayList numbers) {
        String[] words = new String[numbers.size()];
        Arrays.setAll(words, at -> word(numbers.getInt(at)));
        return List.of(words);
    }

    private IntArrayList numbers(Field field) {
        return switch (field) {
            case TEXT -> text;
            case LABELS -> labels;
            case RELATIONS -> relations;
            case DESCRIPTORS -> descriptors;
        };
    }

    @Override
    public int length(Field field) {
        return numbers(field).size();
    }

    @Override
    public int[] words(Field field) {
        return numbers(field).elements();
    }

    @Override
    public String word(int number) {
        return known.computeIfAbsent(number, (int unknown) -> space.lexicon().word(unknown));
    }

    @Override
    public long count() {
        return count;
    }

    @Override
    public double support() {
        return support;
    }

    @Override
    public OptionalInt level() {
        return level;
    }
}
