package org.juxta.itests.swap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.StoppedException;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.itests.swap.fixture.VersionedModel;
import org.osgi.framework.wiring.BundleWiring;

class SwapUnderLoadTest extends WorkbenchTest {
    private static final int SWAPS = 200;
    private static final int VERSIONS = 4;

    private final AtomicBoolean swapping = new AtomicBoolean(true);
    private final AtomicReference<String> latestAnswer = new AtomicReference<>("");
    /** Results and failures stay reachable to the end, as a shell's variables would keep them. */
    private final Queue<Object> kept = new ConcurrentLinkedQueue<>();

    @Test
    void everyResultComesFromOneVersionAndOldClassLoadersAreCollected() throws Exception {
        List<Path> jars = new ArrayList<>();
        for (int version = 1; version <= VERSIONS; version++) {
            jars.add(bench.jar(VersionedModel.class, "mood", version));
        }
        bench.manager().install(jars.get(0));
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        ExecutorService pool = Executors.newFixedThreadPool(2);
        List<Future<?>> askers = List.of(pool.submit(this::keepAsking), pool.submit(this::keepAsking));
        try {
            for (int swap = 1; swap <= SWAPS; swap++) {
                loaders.add(new WeakReference<>(
                        bench.bundleOf("mood").adapt(BundleWiring.class).getClassLoader()));
                bench.manager().install(jars.get(swap % VERSIONS));
                String due = "v" + (swap % VERSIONS + 1);
                await().pollInSameThread()
                        .pollInterval(Duration.ofMillis(1))
                        .until(() -> latestAnswer.get().equals(due)
                                || askers.stream().anyMatch(Future::isDone));
            }
        } finally {
            swapping.set(false);
            pool.shutdown();
        }
        for (Future<?> asker : askers) {
            asker.get();
        }

        assertThat(kept)
                .hasAtLeastOneElementOfType(StoppedException.class)
                .hasAtLeastOneElementOfType(RelatedScenes.class);
        await().untilAsserted(() -> {
            System.gc();
            assertThat(loaders).filteredOn(loader -> loader.get() != null).isEmpty();
        });
    }

    private void keepAsking() {
        while (swapping.get()) {
            SceneCollection scenes = crowd();
            try (Job job = new Job()) {
                RelatedScenes related = bench.runtime
                        .juxta()
                        .model(Choice.of("mood+mood"), scenes, job)
                        .relate(scenes);
                assertThat(job.usages()).hasSize(1);
                String version = "v" + job.usages().get(0).version().replace(".0.0", "");
                assertThat(related.occurring().stream().mapToObj(related.vocabulary()::name))
                        .containsExactly(version + "+" + version);
                if (!latestAnswer.getAndSet(version).equals(version)) {
                    kept.add(related);
                }
            } catch (StoppedException e) {
                assertThat(e).hasMessageContaining("model 'mood'");
                kept.add(e);
            }
        }
    }

    /** A new collection each time, so that the job has work to be interrupted in. */
    private static SceneCollection crowd() {
        SceneBuilder builder = new SceneBuilder();
        for (int object = 0; object < 1_000; object++) {
            builder.add(builder.scene("s" + object % 10), builder.label("dot"), object, Box.point(object, 0));
        }
        return builder.build();
    }
}
