package org.juxta.patterns;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.juxta.api.Job;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternEncoder;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternSearch;
import org.juxta.api.pattern.PatternSet;
import org.juxta.api.pattern.PatternSummary;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.scene.SceneCollection;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link PatternSearch} service. */
@Component
public final class PatternService implements PatternSearch {

    private final Juxta juxta;
    private final Optional<SpreadScenes> spread;

    @Activate
    public PatternService(@Reference Juxta juxta) {
        this(juxta, Optional.empty());
    }

    private PatternService(Juxta juxta, Optional<SpreadScenes> spread) {
        this.juxta = juxta;
        this.spread = spread;
    }

    @Override
    public PatternSearch over(SpreadScenes scenes) {
        return new PatternService(juxta, Optional.of(scenes));
    }

    @Override
    public void requireSpreadable(PatternQuery query) {
        SpreadSpace.minerOf(query);
    }

    @Override
    public PatternSet list(SceneCollection scenes, PatternQuery query, Job job) {
        return job.withinMemory(Advice.on(query, scenes, true), () -> held(scenes, query, job));
    }

    private PatternSet held(SceneCollection scenes, PatternQuery query, Job job) {
        List<Pattern> patterns = new ArrayList<>();
        Map<Level, Spelling> spellings = new HashMap<>();
        Search search = new Search(juxta, scenes, spread, query, job).run(false, (level, batch) -> {
            Spelling spelling = spellings.computeIfAbsent(level, Level::spelling);
            for (int row = 0; row < batch.size(); row++) {
                patterns.add(spelling.of(batch, row).pattern());
            }
        });
        Comparator<Pattern> commonness = query.counting() == Counting.PARTICIPATION
                ? Comparator.comparingDouble(Pattern::support)
                : Comparator.comparingLong(Pattern::count);
        Comparator<Pattern> order = commonness.reversed().thenComparing(Pattern::text);
        job.progress("sorting", 0, 1);
        patterns.sort((a, b) -> {
            job.check();
            return order.compare(a, b);
        });
        return new PatternSet(scenes, patterns, search.summary());
    }

    @Override
    public PatternSummary count(SceneCollection scenes, PatternQuery query, Job job) {
        return job.withinMemory(
                Advice.on(query, scenes, false),
                () -> new Search(juxta, scenes, spread, query, job)
                        .run(true, (level, batch) -> {})
                        .summary());
    }

    @Override
    public PatternSummary write(
            SceneCollection scenes, PatternQuery query, Supplier<PatternEncoder> encoders, OutputStream out, Job job)
            throws IOException {
        try (Encoding encoding = new Encoding(encoders, out, job)) {
            return job.withinMemory(Advice.on(query, scenes, false), () -> {
                Search search = new Search(juxta, scenes, spread, query, job).run(false, encoding::add);
                encoding.finish();
                return search.summary();
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
