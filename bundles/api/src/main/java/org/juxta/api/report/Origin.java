package org.juxta.api.report;

import java.util.List;
import org.juxta.api.Usage;

/**
 * How a result came about. A report shows absolute paths only as far as the command has them.
 *
 * @param command as it was typed
 * @param version of Juxta
 * @param inputs the paths of what was read
 * @param notes the lines of the summary
 */
public record Origin(String command, String version, List<String> inputs, List<String> notes, List<Usage> extensions) {
    public Origin {
        inputs = List.copyOf(inputs);
        notes = List.copyOf(notes);
        extensions = List.copyOf(extensions);
    }
}
