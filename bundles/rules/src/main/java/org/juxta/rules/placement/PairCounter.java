package org.juxta.rules.placement;

import java.util.List;
import java.util.function.IntConsumer;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.rules.inquiry.Phrase;

/** Counts, for each phrase, the anchors that stand in it to at least one companion. It may serve many threads. */
public final class PairCounter implements Counter {
    private final Relator relator;
    private final int phrases;
    private final int words;

    /** For each code, a bit for each phrase that includes it. */
    private final long[] masks;

    public PairCounter(Relator relator, int codes, List<Phrase> all) {
        this.relator = relator;
        phrases = all.size();
        words = (phrases + Long.SIZE - 1) / Long.SIZE;
        masks = new long[codes * words];
        for (int phrase = 0; phrase < phrases; phrase++) {
            for (int code : all.get(phrase).codes().stream().toArray()) {
                masks[code * words + phrase / Long.SIZE] |= 1L << phrase;
            }
        }
    }

    @Override
    public int conclusions() {
        return phrases;
    }

    @Override
    public void count(Shape[][] cast, Frame frame, IntConsumer satisfied) {
        Shape[] anchors = cast[0];
        Shape[] companions = cast[cast.length - 1];
        long[] held = new long[words];
        for (int a = 0; a < anchors.length; a++) {
            for (int b = 0; b < companions.length; b++) {
                if (cast.length > 1 || a != b) {
                    int row = relator.relate(anchors[a], companions[b], frame) * words;
                    for (int word = 0; word < words; word++) {
                        held[word] |= masks[row + word];
                    }
                }
            }
            for (int word = 0; word < words; word++) {
                for (; held[word] != 0; held[word] &= held[word] - 1) {
                    satisfied.accept(word * Long.SIZE + Long.numberOfTrailingZeros(held[word]));
                }
            }
        }
    }
}
