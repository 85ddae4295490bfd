package org.juxta.api.relation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VocabularyTest {
    private static final Vocabulary SIZE = Vocabulary.builder()
            .symmetric("same")
            .converses("smaller", "larger")
            .parent("unlike", "smaller", "larger")
            .preceding("smaller")
            .build();
    private static final Vocabulary SIDE = Vocabulary.builder()
            .converses("left", "right")
            .symmetric("same")
            .composition((ab, bc, ac) -> ab != bc || ac == ab)
            .preceding("left")
            .build();
    private static final Vocabulary PRODUCT = SIZE.times(SIDE);

    private static List<String> meaning(Vocabulary vocabulary, String phrase) {
        return vocabulary.meaning(phrase).orElseThrow().stream()
                .mapToObj(vocabulary::name)
                .toList();
    }

    @Test
    void aProductTurnsEachFactorRound() {
        assertThat(PRODUCT.name(PRODUCT.converse(PRODUCT.code("smaller+left")))).isEqualTo("larger+right");
        assertThat(PRODUCT.name(PRODUCT.converse(PRODUCT.code("same+right")))).isEqualTo("same+left");
    }

    @Test
    void aSharedNameMeansTheFirstFactorsUnlessItStandsInItsPlace() {
        assertThat(meaning(PRODUCT, "same")).containsExactly("same+left", "same+right", "same+same");
        assertThat(meaning(PRODUCT, "unlike+same")).containsExactly("smaller+same", "larger+same");
        assertThat(PRODUCT.meaning("same+nowhere")).isEmpty();
    }

    @Test
    void everyFullNameOfALongProductMeansItself() {
        Vocabulary triple = PRODUCT.times(SIZE);

        assertThat(triple.names())
                .hasSize(27)
                .allSatisfy(name -> assertThat(meaning(triple, name)).containsExactly(name));
    }

    @Test
    void aProductTakesTheOrderOfOneFactor() {
        assertThat(IntStream.range(0, PRODUCT.size()).filter(PRODUCT::precedes).mapToObj(PRODUCT::name))
                .containsExactly("smaller+left", "smaller+right", "smaller+same");
    }

    @Test
    void aProductAllowsWhatAllFactorsAllow() {
        int left = PRODUCT.code("same+left");

        assertThat(PRODUCT.composition().allows(left, left, PRODUCT.code("larger+left")))
                .isTrue();
        assertThat(PRODUCT.composition().allows(left, left, PRODUCT.code("same+right")))
                .isFalse();
    }

    @Test
    void refusesContradictions() {
        assertThatThrownBy(() ->
                        Vocabulary.builder().relation("a", "b").symmetric("b").build())
                .hasMessage("the converse of b must be a");
        assertThatThrownBy(
                        () -> Vocabulary.builder().symmetric("a").preceding("a").build())
                .hasMessage("a and its converse both precede");
        assertThatThrownBy(() ->
                        Vocabulary.builder().symmetric("a").parent("b", "c").build())
                .hasMessage("c is not declared");
        assertThatThrownBy(() -> Vocabulary.builder().symmetric("a+b")).hasMessageContaining("lower-case words");
    }
}
