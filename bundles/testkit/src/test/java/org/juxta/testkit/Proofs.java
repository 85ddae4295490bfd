package org.juxta.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Shows that laws can fail: each is paired with an extension that is built to break it. */
final class Proofs {
    /** A fault, the words that start the law which must catch it, and words of the report. */
    record Fault(String law, List<Law> laws, List<String> report) {
        Fault(String law, List<Law> laws, String... report) {
            this(law, laws, List.of(report));
        }

        Law broken() {
            return laws.stream()
                    .filter(any -> any.name().startsWith(law))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private Proofs() {}

    static Stream<DynamicTest> of(Fault... faults) {
        assertThat(Stream.of(faults).map(fault -> fault.broken().name()))
                .as("every law has a fault that breaks it")
                .containsAll(faults[0].laws().stream().map(Law::name).toList());
        return Stream.of(faults)
                .map(fault -> DynamicTest.dynamicTest(
                        fault.law() + ": " + fault.report().get(0),
                        () -> assertThat(fault.broken()
                                        .check(Law.DEFAULT_SEED)
                                        .map(Violation::toString)
                                        .orElse("the law holds"))
                                .contains(fault.report())));
    }
}
