package org.juxta.api.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;
import org.juxta.api.relation.Vocabulary;

class QueryValuesTest {
    private static final List<String> LABELS = List.of("car", "near");
    private static final Vocabulary VOCABULARY =
            Vocabulary.builder().symmetric("near").converses("above", "below").build();

    @ParameterizedTest
    @CsvSource({"1, 1", "1.0, 100", "7%, 7", "0.07, 7", "7.01%, 8", "0, 1", "1e-2, 1", "250, 250"})
    void theLeastCountOutOfAHundred(String text, long least) {
        assertThat(Support.parse(text).leastOf(100)).isEqualTo(least);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "many", "-1", "2.5", "101%", "NaN", "1e-999999999", "99999999999999999999"})
    void aBadSupportIsNamed(String text) {
        assertThatThrownBy(() -> Support.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'" + text + "'");
    }

    @Test
    void aRelationBringsItsConverse() {
        assertThat(new MetaRules(List.of("label:near", "relation:near"), List.of("above", "car"))
                        .resolve(LABELS, VOCABULARY))
                .isEqualTo(new MetaRules.Resolved(Set.of(1), List.of(Set.of(0)), Set.of(0), Set.of(1, 2)));
    }

    @ParameterizedTest
    @CsvSource({"near, write label:near or relation:near", "cat, 'known: car, near; nor is it a relation: near, above'"
    })
    void aBadNameListsTheWaysOut(String name, String advice) {
        assertThatThrownBy(() -> new MetaRules(List.of(name), List.of()).resolve(LABELS, VOCABULARY))
                .hasMessageContaining(advice);
    }
}
