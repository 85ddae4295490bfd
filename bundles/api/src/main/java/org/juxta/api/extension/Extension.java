package org.juxta.api.extension;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A whiteboard service that users pick by name. Its version is its bundle's. It is called from many threads and jobs
 * at once, so it keeps no state between calls.
 */
@ConsumerType
public interface Extension {
    /** Whether a text can name an extension, a parameter or a relation. */
    static boolean isName(String text) {
        return text.matches("[a-z0-9]+(-[a-z0-9]+)*");
    }

    /** What users type: lower-case letters and digits, joined by hyphens. */
    String name();

    /** One line for {@code extensions} and for help. */
    String description();

    /** What users may set. Each becomes an option of the commands that use the extension. */
    default List<Parameter<?>> parameters() {
        return List.of();
    }
}
