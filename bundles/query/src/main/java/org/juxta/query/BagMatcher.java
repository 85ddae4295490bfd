package org.juxta.query;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.juxta.api.InputException;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.notation.Notation;

/** Fits a bag into a scene as often as it goes, each time with objects and pairs that no earlier fit used as that item. */
final class BagMatcher implements Matcher {
    private final Corpus corpus;
    private final Query query;
    private final Stage stage;
    private final Facts facts;

    /** For each clause with objects. The clauses of one item share its supply. */
    private final List<Draw> draws = new ArrayList<>();

    private final Map<Item, Supply> supplies = new HashMap<>();

    /** The same for both spellings. A lone label has no codes. */
    private record Item(String a, BitSet codes, String b) {}

    private record Draw(Clause clause, Supply supply, BitSet codes) {}

    /** Goes through the objects or the pairs that are one item. */
    private final class Supply {
        private final Item item;
        private final int first;
        private final int second;
        private int a;
        private int[] partners = {};
        private int next;

        Supply(Item item, int first, int second) {
            this.item = item;
            this.first = first;
            this.second = second;
        }

        void rewind() {
            a = stage.first(first) - 1;
            next = partners.length;
        }

        boolean nextObject() {
            return ++a < stage.end(first);
        }

        /** Moves on to a pair, and gives the partner of {@link #a}, or {@link Plan#NONE}. */
        int nextPair() {
            while (next < partners.length || nextObject()) {
                if (next == partners.length) {
                    partners = stage.around(a, second);
                    next = 0;
                    continue;
                }
                int b = partners[next++];
                stage.tick();
                if ((a < b || !item.a().equals(item.b())) && item.codes().get(stage.relation(a, b))) {
                    return b;
                }
            }
            return Plan.NONE;
        }
    }

    BagMatcher(Corpus corpus, Query query, boolean byId) {
        this.corpus = corpus;
        this.query = query;
        stage = new Stage(corpus, query, byId);
        facts = new Facts(corpus, query.clauses());
        for (Clause clause : query.clauses()) {
            if (clause instanceof Clause.Lone lone) {
                draws.add(new Draw(lone, supply(lone.object(), new BitSet(), lone.object()), new BitSet()));
            } else if (clause instanceof Clause.Related pair) {
                BitSet codes = corpus.codes(pair.relation(), false);
                draws.add(new Draw(pair, supply(pair, codes), codes));
            }
        }
    }

    private Supply supply(Clause.Related pair, BitSet codes) {
        int order = label(pair.a()).compareTo(label(pair.b()));
        BitSet turned = corpus.converses(codes);
        if (order == 0) {
            turned.or(codes);
        }
        return order < 0 ? supply(pair.a(), codes, pair.b()) : supply(pair.b(), turned, pair.a());
    }

    private Supply supply(int first, BitSet codes, int second) {
        Item item = new Item(label(first), codes, label(second));
        for (Item other : supplies.keySet()) {
            if (!other.equals(item)
                    && other.a().equals(item.a())
                    && other.b().equals(item.b())
                    && other.codes().intersects(codes)) {
                throw new InputException("one pair of " + Notation.word(item.a()) + " and " + Notation.word(item.b())
                        + " could be two different items of this bag; use relations that exclude each other, or leave"
                        + " out the braces and name the objects");
            }
        }
        return supplies.computeIfAbsent(item, unused -> new Supply(item, first, second));
    }

    private String label(int role) {
        return query.objects().get(role).label();
    }

    @Override
    public boolean match(Scene scene, Predicate<List<Integer>> sink) {
        if (!facts.holdIn(scene)) {
            return false;
        }
        stage.enter(scene);
        stage.prepare();
        supplies.values().forEach(Supply::rewind);
        int[] cast = new int[query.size()];
        // An image has a descriptor's value once.
        int mostFits = draws.size() < query.clauses().size() ? 1 : Integer.MAX_VALUE;
        for (int fit = 0; fit < mostFits && draws.stream().allMatch(draw -> draw(draw, cast)); fit++) {
            if (!sink.test(stage.places(cast))) {
                return true;
            }
        }
        return false;
    }

    private boolean draw(Draw draw, int[] cast) {
        Supply supply = draw.supply();
        if (!(draw.clause() instanceof Clause.Related pair)) {
            boolean there = supply.nextObject();
            cast[draw.clause().objects().get(0)] = supply.a;
            return there;
        }
        int b = supply.nextPair();
        if (b == Plan.NONE) {
            return false;
        }
        boolean asWritten =
                label(pair.a()).equals(supply.item.a()) && draw.codes().get(stage.relation(supply.a, b));
        cast[pair.a()] = asWritten ? supply.a : b;
        cast[pair.b()] = asWritten ? b : supply.a;
        return true;
    }
}
