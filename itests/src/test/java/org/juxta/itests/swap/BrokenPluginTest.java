package org.juxta.itests.swap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.ExtensionInfo.State;
import org.juxta.api.pipeline.Choice;
import org.juxta.itests.swap.fixture.FaultyModel;
import org.juxta.itests.swap.fixture.VersionedModel;

class BrokenPluginTest extends WorkbenchTest {
    /** Installing the jar fails and changes nothing; dropped into the folder, it is listed and mentioned by jobs. */
    private void assertRefused(Path jar, String... reason) throws Exception {
        String file = jar.getFileName().toString();
        assertThatThrownBy(() -> bench.manager().install(jar))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(file)
                .hasMessageContainingAll(reason);
        assertThat(bench.plugins.resolve(file)).doesNotExist();

        Files.copy(jar, bench.plugins.resolve(file));
        assertThat(bench.listed(file)).singleElement().satisfies(info -> {
            assertThat(info.state()).isEqualTo(State.REFUSED);
            assertThat(info.reason()).contains(reason).hasLineCount(1);
        });
        try (Job job = new Job()) {
            bench.runtime.juxta().read(bench.table, Choice.DEFAULT, job);
            assertThat(job.notes()).anySatisfy(note -> assertThat(note).contains(file, "refused"));
        }

        bench.manager().remove(file);
        assertThat(bench.listed(file)).isEmpty();
    }

    @Test
    void aTruncatedJarLeavesTheInstalledVersionAlone() throws Exception {
        bench.manager().install(bench.jar(VersionedModel.class, "mood", 1));
        Path jar = bench.jar(VersionedModel.class, "mood", 2);
        byte[] whole = Files.readAllBytes(jar);

        assertRefused(Files.write(jar, Arrays.copyOf(whole, whole.length / 2)), "truncated");
        assertThat(relations("mood")).contains(",v1");
    }

    @Test
    void aJarBuiltForAnotherApi() throws Exception {
        assertRefused(
                bench.jar(
                        VersionedModel.class,
                        "future",
                        1,
                        Map.of("Import-Package", "org.juxta.api.relation;version='[7,8)',*")),
                "another API version",
                "org.juxta.api.relation 7.0.0");
    }

    @Test
    void aJarThatLacksALibrary() throws Exception {
        assertRefused(
                bench.jar(VersionedModel.class, "needy", 1, Map.of("Import-Package", "example.absent,*")),
                "needs the package example.absent");
    }

    @Test
    void aJarWithoutComponents() throws Exception {
        assertRefused(bench.jar(VersionedModel.class, "idle", 1, Map.of("-dsannotations", "!*")), "@Component");
    }

    @Test
    void anExtensionThatThrowsBeforeItIsUsed() throws Exception {
        assertRefused(bench.jar(FaultyModel.class, "throws-at-start", 1), "IllegalStateException: out of luck");
        assertRefused(bench.jar(FaultyModel.class, "throws-when-asked", 1), "IllegalStateException: out of luck");
    }

    @Test
    void anExtensionWithANameThatCannotBeTyped() throws Exception {
        assertRefused(bench.jar(VersionedModel.class, "Mood_Ring", 1), "'Mood_Ring' must be lower-case");
    }

    @Test
    void aModelThatGoesWrongAtWork() throws Exception {
        bench.manager().install(bench.jar(FaultyModel.class, "throws-at-work", 1));
        bench.manager().install(bench.jar(FaultyModel.class, "one-sided", 1));

        assertThatThrownBy(() -> relations("cover+throws-at-work"))
                .hasMessageContainingAll("model 'throws-at-work' 1.0.0 failed", "out of luck", "FaultyModel.java:");
        assertThatThrownBy(() -> relations("one-sided"))
                .hasMessageContainingAll("model 'one-sided' 1.0.0 has a wrong converse", "over, not under");
    }
}
