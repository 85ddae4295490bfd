package org.juxta.shell.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternEncoder;

/** The columns of patterns. Descriptors and levels have theirs only where they were asked for. */
public record PatternLayout(boolean hasDescriptors, boolean hasLevels) {
    /** For patterns that are at hand. */
    public Columns<Pattern> columns() {
        Columns<Pattern> columns = new Columns<Pattern>()
                .field("pattern", Pattern::text)
                .field("labels", Pattern::labels)
                .field("relations", Pattern::relations);
        if (hasDescriptors) {
            columns = columns.field("descriptors", Pattern::descriptors);
        }
        columns = columns.field("count", Pattern::count)
                .field("support", Pattern::support)
                .figure("count", pattern -> Text.grouped(pattern.count()))
                .figure("support", pattern -> Text.percent(pattern.support(), 1));
        if (hasLevels) {
            columns = columns.field("level", pattern -> pattern.level().orElseThrow())
                    .figure("level", pattern -> pattern.level().orElseThrow());
        }
        return columns.text("pattern", Pattern::text);
    }

    /** Writes what comes before the first pattern. */
    public void writeHeader(Format format, OutputStream out) throws IOException {
        StringWriter header = new StringWriter();
        format.open(columns(), header).finish();
        out.write(header.toString().getBytes(UTF_8));
    }

    /** For patterns that stream as CSV or JSON Lines. It gives the same lines as the {@link #columns} do. */
    public PatternEncoder encoder(Format format) {
        return new PatternLines(format == Format.CSV, this);
    }
}
