package org.juxta.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.relation.compass.Compass;
import org.juxta.relation.cover.Cover;
import org.juxta.relation.egenhofer.Egenhofer;
import org.juxta.relation.ninedlt.NineDlt;
import org.juxta.report.Placer.Tie;

class PlacerTest {
    private static final Frame IMAGE = Frame.of(144, 144);

    static Stream<RelationModel> models() {
        return Stream.of(new Cover(), new Compass(), new Egenhofer(), new NineDlt());
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyTermIsDrawnAsTheModelMeansIt(RelationModel model) {
        Vocabulary vocabulary = model.vocabulary(Arguments.NONE);
        Relator relator = model.relator(Arguments.NONE);
        Placer placer = new Placer(relator, IMAGE);
        for (String term : vocabulary.terms()) {
            BitSet codes = vocabulary.meaning(term).orElseThrow();
            List<Box> boxes = placer.place(2, List.of(new Tie(0, codes, 1))).orElseThrow();
            assertThat(codes.get(relator.relate(boxes.get(0), boxes.get(1), IMAGE)))
                    .as(term)
                    .isTrue();
        }
    }

    @Test
    void aDirectionIsDrawnStraightAndWithoutOverlap() {
        List<Box> boxes = compass()
                .place(3, List.of(tie(0, "above", 1), tie(2, "right-of", 1)))
                .orElseThrow();

        assertThat(boxes.get(0).centreX()).isEqualTo(boxes.get(1).centreX());
        assertThat(boxes.get(0).maxY()).isLessThan(boxes.get(1).minY());
        assertThat(boxes.get(2).centreY()).isEqualTo(boxes.get(1).centreY());
        assertThat(boxes.get(2).minX())
                .isStrictlyBetween(
                        boxes.get(1).maxX(), boxes.get(1).maxX() + boxes.get(1).width());
    }

    @Test
    void whatCannotBeIsNotDrawn() {
        assertThat(compass().place(3, List.of(tie(0, "above", 1), tie(1, "above", 2), tie(2, "above", 0))))
                .isEmpty();
    }

    @Test
    void aModelThatJuxtaDoesNotKnowIsDrawnToo() {
        Relator muchLarger = (a, b, frame) -> a.area() > 5 * b.area() ? 1 : b.area() > 5 * a.area() ? 2 : 0;

        List<Box> boxes = new Placer(muchLarger, IMAGE)
                .place(2, List.of(new Tie(0, BitSet.valueOf(new long[] {2}), 1)))
                .orElseThrow();

        assertThat(boxes.get(0).area()).isGreaterThan(5 * boxes.get(1).area());
    }

    private static Placer compass() {
        return new Placer(new Compass().relator(Arguments.NONE), IMAGE);
    }

    private static Tie tie(int a, String term, int b) {
        return new Tie(a, new Compass().vocabulary(Arguments.NONE).meaning(term).orElseThrow(), b);
    }
}
