package org.juxta.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.Usage;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.Parameter;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.read.SceneReader;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;

class PipelineTest {
    private static final Model ACROSS = new Model("across", (a, b, frame) -> a.centreX() < b.centreX() ? 0 : 1);
    private static final Model DOWN = new Model("down", (a, b, frame) -> a.centreY() < b.centreY() ? 0 : 1);
    private static final SceneCollection POINTS = points();

    private final Job job = new Job();

    private interface Named extends Extension {
        @Override
        default String description() {
            return "For tests";
        }
    }

    private record Model(String name, Relator relator) implements RelationModel, Named {
        @Override
        public List<Parameter<?>> parameters() {
            return List.of(Parameter.integer(name + "-step", "", 1, 9));
        }

        @Override
        public Vocabulary vocabulary(Arguments arguments) {
            return Vocabulary.builder().converses("before", "after").build();
        }

        @Override
        public Relator relator(Arguments arguments) {
            return relator;
        }
    }

    private record Picky(String name, Optional<String> refusal) implements Miner, Named {
        @Override
        public Optional<String> refusal(MiningTask task) {
            return refusal;
        }

        @Override
        public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
            throw new IllegalStateException("two\nlines");
        }
    }

    private record Suffix(String name, String suffix) implements SceneReader, Named {
        @Override
        public boolean recognises(Path input) {
            return input.toString().endsWith(suffix);
        }

        @Override
        public SceneCollection read(Path input, Arguments arguments, Job job) {
            return POINTS;
        }
    }

    private static SceneCollection points() {
        SceneBuilder builder = new SceneBuilder();
        builder.add(builder.scene("s"), builder.label("a"), 1, Box.point(0, 5));
        builder.add(builder.scene("s"), builder.label("b"), 2, Box.point(3, 1));
        return builder.build();
    }

    private RelatedScenes relate(Juxta juxta, Choice model) {
        return juxta.model(model, POINTS, job).relate(POINTS);
    }

    @Test
    void multipliesModelsAndGivesEachItsOwnArguments() {
        RelatedScenes related =
                relate(Pipeline.of(ACROSS, DOWN), Choice.of("across+none+down").with("down-step", 2));

        assertThat(related.vocabulary().name(related.relation(POINTS.scene(0), 0, 1)))
                .isEqualTo("before+after");
        assertThat(job.usages())
                .containsExactly(
                        new Usage("relation", "across", "0.0.0", Map.of()),
                        new Usage("relation", "down", "0.0.0", Map.of("down-step", "2")));
    }

    @Test
    void reusesRelationsOnlyUnderTheSameArguments() {
        Juxta juxta = Pipeline.of(ACROSS);
        RelatedScenes first = relate(juxta, Choice.of("across"));

        assertThat(relate(juxta, Choice.of("across"))).isSameAs(first);
        assertThat(relate(juxta, Choice.of("across").with("across-step", 2))).isNotSameAs(first);
    }

    @Test
    void relatesNoPointsByDefaultAndSaysSo() {
        assertThat(relate(Pipeline.of(ACROSS), Choice.DEFAULT).isUnrelated()).isTrue();
        assertThat(job.notes()).singleElement().asString().contains("the model is none");
    }

    @Test
    void doesNotSpeakOfPointsWhereThereIsNoObject() {
        SceneBuilder builder = new SceneBuilder();
        builder.scene("empty");
        SceneCollection empty = builder.build();

        assertThat(Pipeline.of(ACROSS)
                        .model(Choice.DEFAULT, empty, job)
                        .relate(empty)
                        .isUnrelated())
                .isTrue();
        assertThat(job.notes()).isEmpty();
    }

    @Test
    void refusesUnknownNamesAndArguments() {
        Juxta juxta = Pipeline.of(ACROSS, DOWN);

        assertThatThrownBy(() -> relate(juxta, Choice.of("across+up")))
                .isInstanceOf(InputException.class)
                .hasMessage("unknown model 'up'; known: across, down, none");
        assertThatThrownBy(() -> relate(juxta, Choice.of("across").with("down-step", 2)))
                .hasMessage("the model across has no option --down-step; it belongs to down");
        assertThatThrownBy(() -> relate(juxta, Choice.of("down").with("down-step", "x")))
                .hasMessageStartingWith("--down-step must be a whole number");
    }

    @Test
    void namesAModelThatBreaksItsContract() {
        Juxta juxta = Pipeline.of(new Model("stuck", (a, b, frame) -> 0), new Model("wild", (a, b, frame) -> 7));

        assertThatThrownBy(() -> relate(juxta, Choice.of("stuck")))
                .hasMessageStartingWith("model 'stuck' 0.0.0 has a wrong converse");
        assertThatThrownBy(() -> relate(juxta, Choice.of("wild")))
                .hasMessage("model 'wild' 0.0.0 gave the code 7, but has 2 relations");
    }

    @Test
    void aRefusalNamesTheMinersThatAcceptAndAFailureIsOneLine() {
        Juxta juxta =
                Pipeline.of(new Picky("cube", Optional.of("mines bags only")), new Picky("growth", Optional.empty()));
        MiningTask task = new ArrangementTask(RelatedScenes.unrelated(POINTS), 1, 2);

        assertThatThrownBy(() -> juxta.miner(Choice.of("cube"), job).mine(task, null))
                .isInstanceOf(InputException.class)
                .hasMessage("the miner cube mines bags only; for this job use --miner growth");
        assertThatThrownBy(() -> juxta.miner(Choice.DEFAULT, job).mine(task, null))
                .isExactlyInstanceOf(JuxtaException.class)
                .hasNoCause()
                .hasMessageStartingWith(
                        "miner 'growth' 0.0.0 failed: IllegalStateException: two lines (PipelineTest.java:");
    }

    @Test
    void readsOnlyWhatExactlyOneReaderRecognises(@TempDir Path folder) throws IOException {
        Juxta juxta = Pipeline.of(new Suffix("long", "ab"), new Suffix("short", "b"));
        Path both = Files.createFile(folder.resolve("ab"));

        assertThat(juxta.read(Files.createFile(folder.resolve("b")), Choice.DEFAULT, job))
                .isSameAs(POINTS);
        assertThat(juxta.read(both, Choice.of("long"), job)).isSameAs(POINTS);
        assertThatThrownBy(() -> juxta.read(both, Choice.DEFAULT, job))
                .hasMessageEndingWith("several formats; name one with --from: long, short");
        assertThatThrownBy(() -> juxta.read(Files.createFile(folder.resolve("c")), Choice.DEFAULT, job))
                .hasMessageContaining("not recognised");
        assertThatThrownBy(() -> juxta.read(folder.resolve("d"), Choice.DEFAULT, job))
                .hasMessageEndingWith("no such file or folder");
    }
}
