package org.juxta.engine;

import java.util.Comparator;
import org.juxta.api.extension.ExtensionInfo;

/**
 * Where an extension came from.
 *
 * @param source the name of its plug-in's file, or {@code built-in}
 * @param ranking its OSGi service ranking
 */
record Origin(String version, String source, int ranking) {
    /** Among extensions of one name, the first in this order is used. */
    static final Comparator<Origin> PREFERENCE = Comparator.comparing(Origin::isBuiltIn)
            .thenComparing(Origin::ranking, Comparator.reverseOrder())
            .thenComparing(Origin::source);

    boolean isBuiltIn() {
        return source.equals(ExtensionInfo.BUILT_IN);
    }
}
