package org.juxta.shell.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({"0,0,0%", "1,0,100%", "0.746,0,75%", "0.999,0,>99%", "0.00001,1,<0.1%", "0.125,1,12.5%"})
    void percentNeverRoundsToAllOrNothing(double share, int decimals, String expected) {
        assertThat(Text.percent(share, decimals)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|0", "999|999", "1000|1,000", "-123|-123", "-1234567|-1,234,567"})
    void thousandsAreMarked(long number, String expected) {
        assertThat(Text.grouped(number)).isEqualTo(expected);
    }
}
