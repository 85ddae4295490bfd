package org.juxta.shell.output;

import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One column of {@link Columns}. */
record Column<T>(String name, Style style, Set<Format> formats, Function<T, @Nullable Object> value) {
    /** How a table lays a column out. */
    enum Style {
        LEFT,
        RIGHT,
        WRAPPED
    }
}
