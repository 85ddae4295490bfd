package org.juxta.toolkit.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.juxta.toolkit.descriptor.DescriptorItem;

class NotationTest {
    @Test
    void plainWordsStandBare() {
        for (String word : List.of("car", "17", "CD8+", "traffic-light", "vélo", "猫", "v1.2", "above")) {
            assertThat(Notation.word(word)).isEqualTo(word);
        }
    }

    @Test
    void whatCouldBeReadAsSyntaxIsQuoted() {
        for (String word :
                List.of("", "not", "dining table", "a,b", "a:b", "a=b", "=>", "{x}", "1..2", "-1", "(", "*")) {
            assertThat(Notation.word(word)).isEqualTo('"' + word + '"');
        }
        assertThat(Notation.word("5\" \\ $1\n")).isEqualTo("\"5\\\" \\\\ $1\\u000a\"");
    }

    @Test
    void repeatedLabelsGetNamesThatHideNoLabel() {
        Notation notation = new Notation(List.of("b", "car", "dog"));
        assertThat(notation.cast(List.of("car", "car", "dog")).arrangement(3, List.of("left-of", "above", "below")))
                .isEqualTo("a:car left-of c:car, a above dog, c below dog");
        assertThat(notation.name(25)).isEqualTo("a2");
    }

    @Test
    void bothSidesOfARuleShareTheirNames() {
        Cast cast = new Notation(List.of("lesion")).cast(List.of("lesion", "lesion"));
        assertThat(Notation.rule(cast.arrangement(1, List.of()), Notation.not(cast.clause(0, "meets", 1))))
                .isEqualTo("a:lesion => not a meets b:lesion");
    }

    @Test
    void aPairsItemIsItsAlphabeticallyFirstSpelling() {
        assertThat(Notation.pairItem("dining table", "around", "within", "cup"))
                .isEqualTo("cup within \"dining table\"");
        assertThat(Notation.bag(List.of(Notation.pairItem("a", "below", "above", "a"), "c")))
                .isEqualTo("{a above a, c}");
    }

    @Test
    void aRangeDiffersFromAValueThatLooksLikeOne() {
        assertThat(Notation.descriptor(new DescriptorItem("age", "-1..5", true)))
                .isEqualTo("age=-1..5");
        assertThat(Notation.descriptor(new DescriptorItem("age", "1..5", false)))
                .isEqualTo("age=\"1..5\"");
    }
}
