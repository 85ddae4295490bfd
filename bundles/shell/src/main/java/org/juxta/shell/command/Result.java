package org.juxta.shell.command;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.audit.Audit;
import org.juxta.api.compare.DifferenceSet;
import org.juxta.api.pattern.PatternSet;
import org.juxta.api.query.MatchSet;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Text;

/** What the shell knows of a value that can be named: its kind, the scenes behind it, and its size in words. */
record Result(Object value, String kind, SceneCollection scenes, String contents) {
    static Optional<Result> of(@Nullable Object value) {
        if (value instanceof SceneCollection scenes) {
            return Optional.of(new Result(value, "scenes", scenes, describe(scenes)));
        }
        if (value instanceof RelatedScenes related) {
            return Optional.of(new Result(value, "relations", related.scenes(), describe(related.scenes())));
        }
        if (value instanceof NeighbourScenes near) {
            return Optional.of(new Result(value, "relations", near.scenes(), describe(near.scenes())));
        }
        if (value instanceof RuleSet rules) {
            return Optional.of(new Result(value, "rules", rules.scenes(), rules.toString()));
        }
        if (value instanceof MatchSet found) {
            return Optional.of(new Result(value, "matches", found.scenes(), found.toString()));
        }
        if (value instanceof Audit audit) {
            return Optional.of(new Result(value, "findings", audit.scenes(), audit.toString()));
        }
        if (value instanceof DifferenceSet set) {
            return Optional.of(new Result(value, "differences", set.scenes(), set.toString()));
        }
        if (value instanceof PatternSet set) {
            return Optional.of(new Result(
                    value, "patterns", set.scenes(), Text.counted(set.patterns().size(), "pattern")));
        }
        return Optional.empty();
    }

    static String describe(SceneCollection scenes) {
        return describe(
                scenes.sceneCount(), scenes.objectCount(), scenes.labels().size());
    }

    static String describe(long scenes, long objects, int labels) {
        return Text.counted(scenes, "image") + ", " + Text.counted(objects, "object") + ", "
                + Text.counted(labels, "label");
    }
}
