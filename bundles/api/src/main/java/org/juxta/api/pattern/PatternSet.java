package org.juxta.api.pattern;

import java.util.List;
import org.juxta.api.scene.SceneCollection;

/** The patterns of a collection, commonest first and then by text. It holds no extension's classes. */
public record PatternSet(SceneCollection scenes, List<Pattern> patterns, PatternSummary summary) {
    public PatternSet {
        patterns = List.copyOf(patterns);
    }

    @Override
    public String toString() {
        return summary.toString();
    }
}
