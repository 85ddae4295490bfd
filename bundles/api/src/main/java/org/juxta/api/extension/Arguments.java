package org.juxta.api.extension;

import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.juxta.api.InputException;

/** The values that a user gave to parameters, as text by name. */
public record Arguments(Map<String, String> values) implements Serializable {
    public static final Arguments NONE = new Arguments(Map.of());

    public Arguments {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** These arguments with one added or replaced. */
    public Arguments with(String name, Object value) {
        Map<String, String> changed = new TreeMap<>(values);
        changed.put(name, value.toString());
        return new Arguments(changed);
    }

    /** The given value, else the default, if there is one. */
    public <T> Optional<T> find(Parameter<T> parameter) {
        String text = values.get(parameter.name());
        return text == null ? parameter.defaultValue() : Optional.of(parameter.parse(text));
    }

    /**
     * The given value, else the default.
     *
     * @throws InputException if there is neither
     */
    public <T> T get(Parameter<T> parameter) {
        return find(parameter)
                .orElseThrow(
                        () -> new InputException("--" + parameter.name() + " is needed: " + parameter.description()));
    }
}
