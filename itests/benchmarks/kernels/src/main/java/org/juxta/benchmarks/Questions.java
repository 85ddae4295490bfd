package org.juxta.benchmarks;

import java.util.Optional;
import org.juxta.api.audit.Audit;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternSet;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.query.MatchSet;
import org.juxta.api.query.Searcher;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.patterns.PatternService;
import org.juxta.query.AuditService;
import org.juxta.query.QueryService;
import org.juxta.rules.RuleService;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What the commands ask with their defaults, through the Java API, of a collection that has been read. */
@State(Scope.Benchmark)
public class Questions {
    @Param("")
    public String input = "";

    /** With semicolons for its commas, at which JMH would split it. */
    @Param("")
    public String query = "";

    private final Juxta juxta = Services.pipeline();
    private SceneCollection scenes = new SceneBuilder().build();

    @Setup
    public void read() {
        scenes = Services.read(input);
    }

    @Benchmark
    public PatternSet patterns() {
        return Services.inJob(job -> new PatternService(juxta).list(scenes, PatternQuery.DEFAULT, job));
    }

    @Benchmark
    public RuleSet mine() {
        return Services.inJob(job -> new RuleService(juxta).search(scenes, RuleQuery.DEFAULT, job));
    }

    @Benchmark
    public MatchSet find() {
        return Services.inJob(job -> {
            Searcher searcher = new QueryService(juxta).open(scenes, Choice.DEFAULT, Optional.empty(), job);
            return searcher.find(searcher.parse(query.replace(';', ',')), Searcher.ALL);
        });
    }

    @Benchmark
    public Audit audit() {
        return Services.inJob(
                job -> new AuditService(juxta, new RuleService(juxta)).learn(scenes, RuleQuery.DEFAULT, job));
    }
}
