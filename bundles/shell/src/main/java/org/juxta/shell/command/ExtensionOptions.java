package org.juxta.shell.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Offers the parameters of the installed extensions as options. A command gets those of each kind that it lets users
 * choose. A parameter whose name is taken is offered as {@code --EXTENSION-NAME}.
 */
public final class ExtensionOptions {
    /** The kind of extension that each option chooses. */
    private static final Map<String, String> KINDS = Map.of(
            "--from",
            ExtensionInfo.READER,
            "--extractor",
            ExtensionInfo.EXTRACTOR,
            "--model",
            ExtensionInfo.RELATION,
            "--miner",
            ExtensionInfo.MINER,
            "--descriptor",
            ExtensionInfo.DESCRIPTOR);

    private final Supplier<List<ExtensionInfo>> installed;
    private final Map<String, OptionSpec> choosers = new HashMap<>();
    private final Map<String, Offer> offers = new LinkedHashMap<>();
    private final Map<String, OptionSpec> options = new HashMap<>();

    /** A parameter, and the extensions that take one of its name. */
    private record Offer(Parameter<?> parameter, List<ExtensionInfo> takers) {}

    public ExtensionOptions(Supplier<List<ExtensionInfo>> installed) {
        this.installed = installed;
    }

    /** The names that an option such as {@code --model} takes now; none for other options. */
    public List<String> namesFor(String option) {
        return active().filter(extension -> extension.kind().equals(KINDS.get(option)))
                .map(ExtensionInfo::name)
                .toList();
    }

    void addTo(CommandSpec command) {
        KINDS.forEach((option, kind) ->
                Optional.ofNullable(command.findOption(option)).ifPresent(chooser -> choosers.put(kind, chooser)));
        if (choosers.isEmpty()) {
            return;
        }
        active().filter(extension -> choosers.containsKey(extension.kind()))
                .forEach(
                        extension -> extension.parameters().forEach(parameter -> offer(command, extension, parameter)));
        offers.forEach((name, offer) -> {
            OptionSpec option = option(name, offer);
            options.put(name, option);
            command.addOption(option);
        });
    }

    /** An argument goes to the chosen extensions that take it, else to a default one. The engine refuses the rest. */
    Arguments arguments(String kind) {
        Arguments arguments = Arguments.NONE;
        for (Map.Entry<String, OptionSpec> option : options.entrySet()) {
            Object value = option.getValue().getValue();
            Offer offer = Objects.requireNonNull(offers.get(option.getKey()));
            List<ExtensionInfo> chosen =
                    offer.takers().stream().filter(this::isChosen).toList();
            List<ExtensionInfo> byDefault = offer.takers().stream()
                    .filter(taker -> chosenName(taker.kind()).isEmpty())
                    .toList();
            List<ExtensionInfo> takers = !chosen.isEmpty() ? chosen : !byDefault.isEmpty() ? byDefault : offer.takers();
            if (value != null && takers.stream().anyMatch(taker -> taker.kind().equals(kind))) {
                arguments = arguments.with(offer.parameter().name(), value);
            }
        }
        return arguments;
    }

    private Stream<ExtensionInfo> active() {
        return installed.get().stream().filter(extension -> extension.state() == ExtensionInfo.State.ACTIVE);
    }

    private void offer(CommandSpec command, ExtensionInfo extension, Parameter<?> parameter) {
        String name = "--" + parameter.name();
        Offer earlier = offers.get(name);
        if (command.findOption(name) != null || (earlier != null && isFlag(earlier.parameter()) != isFlag(parameter))) {
            name = "--" + extension.name() + "-" + parameter.name();
        }
        offers.computeIfAbsent(name, unused -> new Offer(parameter, new ArrayList<>()))
                .takers()
                .add(extension);
    }

    private static OptionSpec option(String name, Offer offer) {
        Parameter<?> parameter = offer.parameter();
        String takers = offer.takers().stream().map(ExtensionInfo::name).collect(Collectors.joining(", "));
        String usual = parameter
                .defaultValue()
                .filter(value -> !isFlag(parameter))
                .map(value -> "; default " + value)
                .orElse("");
        // Picocli treats a description as a format string with variables.
        String description = Text.printable(parameter.description() + " (" + takers + usual + ")")
                .replace("%", "%%")
                .replace("${", "$${");
        return OptionSpec.builder(name)
                .type(isFlag(parameter) ? Boolean.class : String.class)
                .paramLabel(parameter.type().name())
                .description(description)
                .build();
    }

    private boolean isChosen(ExtensionInfo extension) {
        return chosenName(extension.kind())
                .filter(product -> List.of(product.split("\\+", -1)).contains(extension.name()))
                .isPresent();
    }

    private Optional<String> chosenName(String kind) {
        return Optional.ofNullable(choosers.get(kind))
                .map(OptionSpec::stringValues)
                .filter(names -> !names.isEmpty())
                .map(names -> String.join("+", names));
    }

    private static boolean isFlag(Parameter<?> parameter) {
        return parameter.type() == Parameter.Type.FLAG;
    }
}
