package org.juxta.patterns;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.scene.SceneCollection;

/** What to tell the user whose search does not fit in memory: the options that would make it smaller. */
final class Advice {
    private Advice() {}

    /** @param listed whether the patterns are held until the end, as for a table */
    static String on(PatternQuery query, SceneCollection scenes, boolean listed) {
        List<String> ways = new ArrayList<>(List.of("raise --min-support", "lower --max-size"));
        if (scenes.hasShapes()) {
            ways.add(query.radius().isPresent() ? "lower --radius" : "add --radius");
        }
        if (query.top().isPresent()) {
            ways.add("lower --top");
        } else if (listed) {
            ways.add("add --top K");
            ways.add("stream with --format csv or jsonl and no --as");
        }
        if (query.selection() != Selection.ALL) {
            ways.add(query.selection() == Selection.CLOSED ? "drop --closed" : "drop --maximal");
        }
        if (query.miner().name().filter(name -> !name.equals("growth")).isPresent()) {
            ways.add("use --miner growth");
        }
        return "the search does not fit in memory; " + String.join(", ", ways);
    }
}
