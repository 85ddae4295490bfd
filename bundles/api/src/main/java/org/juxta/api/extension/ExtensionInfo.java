package org.juxta.api.extension;

import java.util.List;

/**
 * What is known of an extension, or of a jar that failed to give one.
 *
 * @param kind one of the constants from {@link #READER} to {@link #DESCRIPTOR}, or {@link #PLUGIN}
 *     for a jar that gave no extension
 * @param source {@code built-in}, or the file name of the plug-in
 * @param reason why it is not active; empty if it is
 */
public record ExtensionInfo(
        String kind,
        String name,
        String version,
        State state,
        String description,
        List<Parameter<?>> parameters,
        String source,
        String reason) {
    public static final String READER = "reader";
    public static final String EXTRACTOR = "extractor";
    public static final String RELATION = "relation";
    public static final String MINER = "miner";
    public static final String DESCRIPTOR = "descriptor";
    public static final String PLUGIN = "plugin";
    public static final String BUILT_IN = "built-in";

    /** Whether jobs can use an extension. */
    public enum State {
        ACTIVE,
        /** Another of the same kind and name is used instead. */
        SHADOWED,
        REFUSED,
        /** Its plug-in was stopped or uninstalled with Felix's own commands. */
        STOPPED
    }

    public ExtensionInfo {
        parameters = List.copyOf(parameters);
    }
}
