package org.juxta.patterns;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.juxta.api.Job;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;

/** Numbers the items {@code a REL b} as they are met; both spellings of one get the same number. Not thread-safe. */
final class PairItems {
    private final Pairs related;
    private final Job job;
    private final Long2IntMap numbers = new Long2IntOpenHashMap();
    private final List<Pair> pairs = new ArrayList<>();

    record Pair(int a, int code, int b) implements Serializable {}

    PairItems(Pairs related, Job job) {
        this.job = job;
        this.related = related;
        numbers.defaultReturnValue(Item.NONE);
    }

    /** Gives the item of each pair of objects whose labels both pass a test. */
    void forEach(Scene scene, IntPredicate labels, IntConsumer items) {
        if (related.isUnrelated()) {
            return;
        }
        Pairs.Visitor visitor = (a, code, b) -> items.accept(number(a, code, b));
        for (int object = 0; object < scene.size(); object++) {
            if (labels.test(scene.label(object))) {
                job.check();
                related.from(scene, object, labels, visitor);
            }
        }
    }

    /** The same key for both spellings of an item. */
    static long key(int a, int code, int b, Vocabulary vocabulary, int labels) {
        int converse = vocabulary.converse(code);
        return a > b || (a == b && converse < code)
                ? key(b, converse, a, vocabulary, labels)
                : ((long) a * labels + b) * Vocabulary.MOST_RELATIONS + code;
    }

    int number(int a, int code, int b) {
        int labels = related.scenes().labels().size();
        long key = key(a, code, b, related.vocabulary(), labels);
        int number = numbers.get(key);
        if (number == Item.NONE) {
            number = pairs.size();
            numbers.put(key, number);
            long both = key / Vocabulary.MOST_RELATIONS;
            pairs.add(new Pair((int) (both / labels), (int) (key % Vocabulary.MOST_RELATIONS), (int) (both % labels)));
        }
        return number;
    }

    /** The items met so far, by their numbers. */
    List<Pair> pairs() {
        return pairs;
    }
}
