package org.juxta.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import picocli.CommandLine;

class ExtensionOptionsTest {
    private static final Parameter<Double> SCORE =
            Parameter.number("min-score", "Least score, 5% or so", 0).orElse(0.5);

    private final ExtensionOptions options = new ExtensionOptions(() -> List.of(
            extension("reader", "coco", SCORE, Parameter.flag("crowds", "Keep crowds")),
            extension("relation", "near", SCORE, Parameter.text("format", "Clashes with the command's")),
            extension("relation", "herd", Parameter.integer("crowds", "Clashes with a flag", 1, 9)),
            extension("miner", "deep", Parameter.flag("dive", "A miner's"))));

    private final CommandLine relate = Commands.parser("relate", options);

    @Test
    void anArgumentGoesToTheChosenExtensionThatTakesIt() {
        relate.parseArgs("in", "--model", "cover+near", "--min-score", "0.10", "--crowds");

        assertThat(options.arguments("relation").values()).isEqualTo(Map.of("min-score", "0.10"));
        assertThat(options.arguments("reader").values()).isEqualTo(Map.of("crowds", "true"));
    }

    @Test
    void aRecognisedReaderGetsWhatTheChosenModelDoesNotTake() {
        relate.parseArgs("in", "--model", "herd", "--min-score", "0.1");

        assertThat(options.arguments("reader").values()).containsOnlyKeys("min-score");
        assertThat(options.arguments("relation").values()).isEmpty();
    }

    @Test
    void aTakenNameIsOfferedUnderTheExtensions() {
        relate.parseArgs("in", "--format", "csv", "--near-format", "x", "--herd-crowds", "3");

        assertThat(options.arguments("relation").values()).isEqualTo(Map.of("format", "x", "crowds", "3"));
    }

    @Test
    void helpShowsTheParametersOfTheKindsThatACommandUses() {
        assertThat(relate.getUsageMessage(CommandLine.Help.Ansi.OFF))
                .contains("--min-score=NUMBER", "Least score, 5% or so (coco, near; default 0.5)")
                .doesNotContain("--dive");
    }

    private static ExtensionInfo extension(String kind, String name, Parameter<?>... parameters) {
        return new ExtensionInfo(
                kind, name, "1.0.0", ExtensionInfo.State.ACTIVE, "", List.of(parameters), "built-in", "");
    }
}
