package org.juxta.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class CommandsTest {
    @ParameterizedTest
    @MethodSource("org.juxta.shell.command.Commands#names")
    void helpHasAnExampleAndFitsATerminal(String name) {
        String help = Commands.parser(name, new ExtensionOptions(List::of)).getUsageMessage(CommandLine.Help.Ansi.OFF);

        assertThat(help.substring(help.indexOf("Examples:"))).contains("  " + name);
        assertThat(help.lines()).allSatisfy(line -> assertThat(line.length()).isLessThanOrEqualTo(100));
    }
}
