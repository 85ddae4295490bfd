package org.juxta.descriptor.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.juxta.api.InputException;
import org.juxta.api.describe.Describer;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;

class BandsTest {
    static Stream<Describer> describers() {
        return Stream.of(
                        new NeighbourRulesDescriptor(),
                        new RulesDescriptor(),
                        new HistogramDescriptor(),
                        new ColorMomentsDescriptor(),
                        new GaborDescriptor(),
                        new DualTreeDescriptor())
                .map(descriptor -> descriptor.describer(Arguments.NONE));
    }

    private final byte[] plane = Pictures.noise(20, 13, new Random(1)).plane(0);

    @ParameterizedTest
    @MethodSource("describers")
    void greyIsDescribedAsIfSavedInColour(Describer describer) {
        assertThat(describer.describe(new Pixels(20, 13, plane)))
                .isEqualTo(describer.describe(new Pixels(20, 13, plane, plane, plane)));
    }

    @ParameterizedTest
    @MethodSource("describers")
    void fourBandsAreRefusedWithTheRemedy(Describer describer) {
        assertThatThrownBy(() -> describer.describe(new Pixels(20, 13, plane, plane, plane, plane)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("not 4", "--bands");
    }
}
