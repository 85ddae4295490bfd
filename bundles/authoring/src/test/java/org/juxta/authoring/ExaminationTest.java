package org.juxta.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.example.MyMiner;
import org.example.MyModel;
import org.example.MyReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.plugin.Authoring.Trial;
import org.juxta.api.plugin.Authoring.Verdict;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;

class ExaminationTest {
    private final Job job = new Job();

    private List<Verdict> examine(
            Optional<String> only, Arguments arguments, List<Path> samples, Extension... extensions) {
        return new Examination(new Trial(1, only, arguments, samples, Duration.ofMinutes(5)), job)
                .of(List.of(extensions));
    }

    @Test
    void aLawThatHangsIsBrokenAndEndsTheExamination() {
        CompletableFuture<Integer> answer = new CompletableFuture<>();
        RelationModel sound = new MyModel();
        RelationModel hanging = new RelationModel() {
            @Override
            public String name() {
                return "hanging";
            }

            @Override
            public String description() {
                return "Never answers";
            }

            @Override
            public Vocabulary vocabulary(Arguments arguments) {
                return sound.vocabulary(arguments);
            }

            @Override
            public Relator relator(Arguments arguments) {
                return (a, b, frame) -> answer.join();
            }
        };
        Trial hasty = new Trial(1, Optional.empty(), Arguments.NONE, List.of(), Duration.ofMillis(200));

        List<Verdict> verdicts = new Examination(hasty, job).of(List.of(hanging));
        answer.complete(0);

        assertThat(verdicts.get(verdicts.size() - 1).violation().orElseThrow()).contains("did not end");
    }

    @Test
    void eachExtensionIsHeldToTheLawsOfItsKind() {
        List<Verdict> verdicts = examine(Optional.empty(), Arguments.NONE, List.of(), new MyModel(), new MyReader());

        assertThat(verdicts.stream().map(Verdict::kind).distinct()).containsExactly("relation", "reader");
        assertThat(verdicts).allMatch(verdict -> verdict.violation().isEmpty());
        assertThat(job.notes()).singleElement().asString().contains("--sample");
    }

    @Test
    void aSampleThatTheReaderRefusesBreaksALaw(@TempDir Path folder) throws IOException {
        Path sample = Files.writeString(folder.resolve("bad.boxes"), "a.jpg cat 1 2 3\n");

        assertThat(examine(Optional.empty(), Arguments.NONE, List.of(sample), new MyReader()))
                .filteredOn(verdict -> verdict.violation().isPresent())
                .map(Verdict::law)
                .containsExactly("recognises and reads its samples");
    }

    @Test
    void theUsersMistakesAreNotBlamedOnTheExtension(@TempDir Path folder) {
        List<Path> missing = List.of(folder.resolve("missing"));
        assertRefused("unknown extension 'other'", Optional.of("other"), Arguments.NONE, List.of(), new MyModel());
        assertRefused(
                "unknown parameter 'grid'", Optional.empty(), Arguments.NONE.with("grid", 3), List.of(), new MyModel());
        assertRefused("--ratio must be", Optional.empty(), Arguments.NONE.with("ratio", 0), List.of(), new MyModel());
        assertRefused("--sample is for readers", Optional.empty(), Arguments.NONE, missing, new MyMiner());
        assertRefused("missing: the sample cannot be read", Optional.empty(), Arguments.NONE, missing, new MyReader());
    }

    private void assertRefused(
            String message, Optional<String> only, Arguments arguments, List<Path> samples, Extension extension) {
        assertThatThrownBy(() -> examine(only, arguments, samples, extension))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
