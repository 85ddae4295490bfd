package org.juxta.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.juxta.api.extension.Parameter;
import org.juxta.api.mine.Miner;

class UsualArgumentsTest {
    @Test
    void everyChoiceAndAFewNumbersAreTriedButNoText() {
        Miner miner = new OracleMiner() {
            @Override
            public List<Parameter<?>> parameters() {
                return List.of(
                        Parameter.choice("side", "Which", "left", "right"),
                        Parameter.integer("cells", "How many", 10, 99),
                        Parameter.text("title", "Anything"));
            }
        };

        assertThat(ExtensionLaws.usualArguments(miner))
                .map(ExtensionLaws::text)
                .containsExactly(
                        "no arguments",
                        "--side left",
                        "--side right",
                        "--cells 10",
                        "--cells 99",
                        "--cells 99 --side right");
    }
}
