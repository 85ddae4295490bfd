package org.juxta.patterns;

import java.util.List;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternSearch;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;
import org.juxta.miner.growth.GrowthMiner;
import org.juxta.miner.levelwise.AprioriMiner;
import org.juxta.miner.levelwise.MaxOccurMiner;
import org.juxta.relation.egenhofer.Egenhofer;
import org.juxta.relation.ninedlt.NineDlt;

/** The search over real models and miners, without a framework. */
final class Searches {
    static final Juxta JUXTA =
            Pipeline.of(new NineDlt(), new Egenhofer(), new GrowthMiner(), new AprioriMiner(), new MaxOccurMiner());
    static final PatternSearch SEARCH = new PatternService(JUXTA);

    private Searches() {}

    static Job job(int threads) {
        return new Job(threads, Progress.UNHEARD);
    }

    static List<Pattern> list(SceneCollection scenes, PatternQuery query) {
        try (Job job = job(1)) {
            return SEARCH.list(scenes, query, job).patterns();
        }
    }

    static List<Support> supports(String... texts) {
        return Stream.of(texts).map(Support::parse).toList();
    }

    /** One scene for each line of items. */
    static SceneCollection transactions(String... lines) {
        SceneBuilder builder = new SceneBuilder();
        for (int line = 0; line < lines.length; line++) {
            int scene = builder.scene("line " + line);
            Stream.of(lines[line].split(" ")).forEach(item -> builder.add(scene, builder.label(item), 0));
        }
        return builder.build();
    }
}
