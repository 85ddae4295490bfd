package org.juxta.api.extension;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;

class ParameterTest {
    private static final Parameter<Double> REACH = Parameter.number("reach", "How far", 0);

    @ParameterizedTest
    @ValueSource(strings = {"", "abc", "-1", "NaN", "Infinity", "1e999", "1,5", "2d", "0x10"})
    void refusesWhatIsNoNumberInRange(String text) {
        assertThatThrownBy(() -> REACH.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessage("--reach must be a number of at least 0, not '" + text + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "4", "1.5", "99999999999"})
    void refusesWhatIsNoWholeNumberInRange(String text) {
        assertThatThrownBy(() -> Parameter.integer("level", "", 1, 3).parse(text))
                .hasMessageContaining("from 1 to 3");
    }

    @Test
    void prefersTheGivenValueToTheDefault() {
        assertThat(Arguments.NONE.get(REACH.orElse(5.0))).isEqualTo(5.0);
        assertThat(Arguments.NONE.with("reach", "2.5").get(REACH.orElse(5.0))).isEqualTo(2.5);
        assertThat(Arguments.NONE.find(REACH)).isEmpty();
        assertThatThrownBy(() -> Arguments.NONE.get(REACH)).hasMessage("--reach is needed: How far");
    }
}
