package org.juxta.api;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** An extension that a job used, with the arguments that the user gave it. */
public record Usage(String kind, String name, String version, Map<String, String> arguments) {
    public Usage {
        arguments = Collections.unmodifiableMap(new TreeMap<>(arguments));
    }
}
