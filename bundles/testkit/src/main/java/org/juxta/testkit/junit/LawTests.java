package org.juxta.testkit.junit;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.juxta.testkit.Law;

/** Turns laws into tests. */
final class LawTests {
    private LawTests() {}

    static Stream<DynamicTest> of(List<Law> laws) {
        long seed = Long.getLong("juxta.seed", Law.DEFAULT_SEED);
        return laws.stream()
                .map(law -> DynamicTest.dynamicTest(
                        law.name(), () -> law.check(seed).ifPresent(violation -> Assertions.fail("\n" + violation))));
    }
}
