package org.juxta.rules.inquiry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;

/** Finds what rules can conclude under a model, knowing nothing of it but its vocabulary and its answers. */
public final class Phrases {
    private static final int BEARINGS = 8;
    private static final double PROBE_SIZE = 0.01;
    private static final double PROBE_REACH = 0.48;

    private Phrases() {}

    /** Every term, and every two of different factors. No two mean the same. */
    public static List<Phrase> of(LeasedModel model, Frame extent, MetaRules.Resolved metaRules) {
        Vocabulary vocabulary = model.vocabulary();
        List<BitSet> remote = remoteCodes(model, extent);
        List<String> words = new ArrayList<>();
        for (String term : vocabulary.terms()) {
            BitSet codes = vocabulary.meaning(term).orElseThrow();
            boolean filler = remote.stream().anyMatch(far -> far.stream().allMatch(codes::get));
            if (!filler
                    || metaRules.requiredRelations().stream()
                            .anyMatch(required -> required.stream().allMatch(codes::get))) {
                words.add(term);
            }
        }
        Map<String, Vocabulary> factorOf = new HashMap<>();
        vocabulary.factors().forEach(factor -> factor.terms().forEach(term -> factorOf.putIfAbsent(term, factor)));
        List<String> names = new ArrayList<>(words);
        for (int first = 0; first < words.size(); first++) {
            for (String second : words.subList(first + 1, words.size())) {
                if (!Objects.equals(factorOf.get(words.get(first)), factorOf.get(second))) {
                    names.add(words.get(first) + "+" + second);
                }
            }
        }
        Map<BitSet, Phrase> phrases = new LinkedHashMap<>();
        for (String name : names) {
            BitSet codes = vocabulary.meaning(name).orElseThrow();
            BitSet converses = new BitSet();
            codes.stream().map(vocabulary::converse).forEach(converses::set);
            phrases.putIfAbsent(codes, new Phrase(name, codes, converses));
        }
        return phrases.values().stream()
                .filter(phrase -> !phrase.isWithin(metaRules.excludedRelations()))
                .toList();
    }

    /**
     * For each factor that gives small, distant objects one relation whatever their bearing, the codes with that
     * relation. It holds of nearly any two objects, so a rule says more by what is avoided.
     */
    private static List<BitSet> remoteCodes(LeasedModel model, Frame frame) {
        Vocabulary vocabulary = model.vocabulary();
        int[] probed = IntStream.range(0, BEARINGS)
                .map(bearing ->
                        model.relator().relate(probe(frame, bearing), probe(frame, bearing + BEARINGS / 2), frame))
                .toArray();
        List<BitSet> remote = new ArrayList<>();
        for (int f = 0; f < vocabulary.factors().size(); f++) {
            int factor = f;
            int far = vocabulary.factorCode(probed[0], factor);
            if (IntStream.of(probed).allMatch(code -> vocabulary.factorCode(code, factor) == far)) {
                BitSet codes = new BitSet();
                IntStream.range(0, vocabulary.size())
                        .filter(code -> vocabulary.factorCode(code, factor) == far)
                        .forEach(codes::set);
                remote.add(codes);
            }
        }
        return remote;
    }

    private static Box probe(Frame frame, int bearing) {
        double angle = 2 * Math.PI * bearing / BEARINGS;
        double x = frame.minX() + frame.width() * (0.5 + PROBE_REACH * Math.cos(angle));
        double y = frame.minY() + frame.height() * (0.5 + PROBE_REACH * Math.sin(angle));
        return new Box(x, y, x + PROBE_SIZE * frame.width(), y + PROBE_SIZE * frame.height());
    }
}
