package org.juxta.api.extension;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;

/**
 * A typed setting of an extension, which users give as {@code --name VALUE}. Immutable.
 *
 * <pre>{@code
 * static final Parameter<Double> REACH = Parameter.number("reach", "Pixels that count as near", 0).orElse(50.0);
 * }</pre>
 */
public final class Parameter<T> {
    /** What a value looks like. A flag takes none on the command line, and is {@code true} or {@code false} here. */
    public enum Type {
        FLAG,
        INTEGER,
        NUMBER,
        TEXT,
        FILE
    }

    private final String name;
    private final String description;
    private final Type type;
    private final String expectation;
    private final Function<String, Optional<T>> parser;
    private final @Nullable T defaultValue;

    private Parameter(
            String name,
            String description,
            Type type,
            String expectation,
            Function<String, Optional<T>> parser,
            @Nullable T defaultValue) {
        this.name = name;
        this.description = description;
        this.type = type;
        this.expectation = expectation;
        this.parser = parser;
        this.defaultValue = defaultValue;
    }

    /** A switch that is off by default. */
    public static Parameter<Boolean> flag(String name, String description) {
        List<String> words = List.of("true", "false");
        return new Parameter<>(
                name,
                description,
                Type.FLAG,
                "true or false",
                text -> Optional.of(text).filter(words::contains).map(Boolean::valueOf),
                false);
    }

    /** A whole number from {@code min} to {@code max}. */
    public static Parameter<Integer> integer(String name, String description, int min, int max) {
        return new Parameter<>(
                name,
                description,
                Type.INTEGER,
                "a whole number from " + min + " to " + max,
                text -> Optional.of(Integer.valueOf(text)).filter(value -> value >= min && value <= max),
                null);
    }

    /** A finite number of at least {@code min}, which may be negative infinity. */
    public static Parameter<Double> number(String name, String description, double min) {
        String bound = Double.isFinite(min)
                ? " of at least " + BigDecimal.valueOf(min).stripTrailingZeros().toPlainString()
                : "";
        return new Parameter<>(
                name,
                description,
                Type.NUMBER,
                "a number" + bound,
                text -> Optional.of(new BigDecimal(text).doubleValue())
                        .filter(value -> Double.isFinite(value) && value >= min),
                null);
    }

    /** Any text. */
    public static Parameter<String> text(String name, String description) {
        return new Parameter<>(name, description, Type.TEXT, "text", Optional::of, null);
    }

    /** A file that the extension reads. A store notices when its content changes. */
    public static Parameter<Path> file(String name, String description) {
        return new Parameter<>(name, description, Type.FILE, "a file", text -> Optional.of(Path.of(text)), null);
    }

    /** One of a few words. */
    public static Parameter<String> choice(String name, String description, String... choices) {
        List<String> words = List.of(choices);
        return new Parameter<>(
                name,
                description,
                Type.TEXT,
                "one of " + String.join(", ", words),
                text -> Optional.of(text).filter(words::contains),
                null);
    }

    /** This parameter with a default. */
    public Parameter<T> orElse(T value) {
        return new Parameter<>(name, description, type, expectation, parser, value);
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    public Type type() {
        return type;
    }

    /** The values that it takes, in words: "a number of at least 0". */
    public String expectation() {
        return expectation;
    }

    public Optional<T> defaultValue() {
        return Optional.ofNullable(defaultValue);
    }

    /**
     * The value that a user's text stands for.
     *
     * @throws InputException if it is not one that this parameter takes
     */
    public T parse(String text) {
        try {
            return parser.apply(text).orElseThrow(() -> refuse(text));
        } catch (IllegalArgumentException e) {
            throw refuse(text);
        }
    }

    private InputException refuse(String text) {
        return new InputException("--" + name + " must be " + expectation + ", not '" + text + "'");
    }
}
