package org.juxta.testkit;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.Parameter;

/** What is asked of extensions of every kind. */
public final class ExtensionLaws {
    private ExtensionLaws() {}

    /**
     * Arguments that are worth trying: none, each parameter alone with a few small values that it takes, and all
     * parameters together. Free text is never guessed.
     */
    public static List<Arguments> usualArguments(Extension extension) {
        Set<Arguments> tried = new LinkedHashSet<>(List.of(Arguments.NONE));
        Arguments all = Arguments.NONE;
        for (Parameter<?> parameter : extension.parameters()) {
            for (String value : usualValues(parameter)) {
                tried.add(Arguments.NONE.with(parameter.name(), value));
                all = all.with(parameter.name(), value);
            }
        }
        tried.add(all);
        return List.copyOf(tried);
    }

    private static List<String> usualValues(Parameter<?> parameter) {
        if (takes(parameter, "any text")) {
            return List.of();
        }
        // The expectation names a parameter's choices or its bounds.
        Stream<String> named = Pattern.compile("[ ,]+").splitAsStream(parameter.expectation());
        return Stream.concat(Stream.of("1", "2", "3", "0.5"), named)
                .filter(value -> takes(parameter, value))
                .distinct()
                .limit(parameter.type() == Parameter.Type.TEXT ? Long.MAX_VALUE : 3)
                .toList();
    }

    private static boolean takes(Parameter<?> parameter, String value) {
        try {
            parameter.parse(value);
            return true;
        } catch (InputException refused) {
            return false;
        }
    }

    static Law described(Extension extension) {
        return Law.forEach(
                "has a name, a description and well-formed parameters",
                List.of(extension),
                any -> any.getClass().getName(),
                ExtensionLaws::checkDescribed);
    }

    private static void checkDescribed(Extension extension) {
        checkNamed(extension.name(), extension.description());
        Set<String> names = new HashSet<>();
        for (Parameter<?> parameter : extension.parameters()) {
            checkNamed(parameter.name(), parameter.description());
            Breach.unless(names.add(parameter.name()), () -> "--" + parameter.name() + " is declared twice");
            parameter
                    .defaultValue()
                    .ifPresent(value -> Breach.unless(
                            takes(parameter, value.toString()),
                            () -> "the default of --" + parameter.name() + " is not " + parameter.expectation()));
        }
    }

    private static void checkNamed(String name, String description) {
        Breach.unless(
                Extension.isName(name), () -> "'" + name + "' is not lower-case letters and digits, joined by hyphens");
        Breach.unless(
                !description.isBlank() && description.lines().count() == 1,
                () -> "the description of '" + name + "' is not one line");
    }

    /** As on the command line. */
    static String text(Arguments arguments) {
        return arguments.values().entrySet().stream()
                .map(argument -> "--" + argument.getKey() + " " + argument.getValue())
                .collect(Collectors.collectingAndThen(
                        Collectors.joining(" "), text -> text.isEmpty() ? "no arguments" : text));
    }

    static Job job(int threads) {
        return new Job(threads, Progress.UNHEARD);
    }
}
