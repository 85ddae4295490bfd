package org.juxta.extractor.locales;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginsTest {
    @ParameterizedTest
    @CsvSource({
        "red, red, true",
        "red-1, red-rough-2, true",
        "very-bright, light, true",
        "very-bright-rising-stripes, white, true",
        "rough, blue-vertical-stripes, true",
        "red, blue, false",
        "grey, white, false",
        "dark, bright, false",
        "rising-stripes, green, false"
    })
    void labelsAreKinIfTheirPixelsCanBeTheSame(String a, String b, boolean kin) {
        assertThat(!Collections.disjoint(Origins.of(a), Origins.of(b))).isEqualTo(kin);
    }
}
