package org.juxta.itests.swap;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.ExtensionInfo.State;
import org.juxta.itests.LiveRuntime;
import org.juxta.itests.swap.fixture.FaultyModel;
import org.juxta.itests.swap.fixture.VersionedModel;
import org.osgi.framework.Bundle;

class PluginLifeTest extends WorkbenchTest {
    private Path model(String name, int version) throws Exception {
        return bench.jar(VersionedModel.class, name, version);
    }

    @Test
    void answersFollowInstallUpdateAndRemoveWithoutLoadingAgain() throws Exception {
        Files.delete(bench.table);

        bench.shell("plugin install '" + model("mood", 1) + "'");
        assertThat(relations("mood")).contains(",v1");
        assertThat(relations("mood+compass")).contains(",v1+left-of");

        bench.shell("plugin install '" + model("mood", 2) + "'");
        assertThat(relations("mood")).contains(",v2").doesNotContain("v1", "other");
        assertThat(relations("mood+compass")).contains(",v2+left-of").doesNotContain("v1", "other");
        assertThat(bench.plugins.toFile().list()).containsExactly("mood-2.jar");

        bench.shell("plugin remove mood");
        assertThatThrownBy(() -> relations("mood")).hasMessageContaining("unknown model 'mood'");
        assertThat(bench.plugins).isEmptyDirectory();
    }

    @Test
    void theShippedScriptPicksUpANewModel() throws Exception {
        String script = "run '" + LiveRuntime.HOME.resolve("scripts/every-model.gosh") + "' street";
        assertThat(bench.shell(script)).contains("== compass").doesNotContain("== mood");

        Files.copy(model("mood", 1), bench.plugins.resolve("mood.jar"));

        assertThat(bench.shell(script)).contains("== compass", "== mood");
    }

    @Test
    void aRebuiltJarOfTheSameVersionIsNotAnsweredFromTheCache() throws Exception {
        Path dropped = bench.plugins.resolve("mood.jar");
        Files.copy(model("mood", 1), dropped);
        assertThat(relations("mood")).contains(",v1");

        Path faulty = bench.jar(FaultyModel.class, "mood", 1);
        Files.write(dropped, Files.readAllBytes(faulty));

        assertThatThrownBy(() -> relations("mood")).hasMessageContaining("wrong converse");
    }

    @Test
    void theFolderIsWatchedBetweenQuestions() throws Exception {
        Path dropped = Files.move(model("mood", 1), bench.plugins.resolve("mood.jar"));
        await().ignoreExceptions().until(() -> bench.bundleOf("mood").getState() == Bundle.ACTIVE);
        Bundle bundle = bench.bundleOf("mood");

        Files.delete(dropped);

        await().until(() -> bundle.getState() == Bundle.UNINSTALLED);
    }

    @Test
    void ofTwoVersionsInTheFolderOnlyTheNewerRuns() throws Exception {
        Files.copy(model("mood", 10), bench.plugins.resolve("a.jar"));
        Files.copy(model("mood", 9), bench.plugins.resolve("b.jar"));

        assertThat(relations("mood")).contains(",v10");
        assertThat(bench.listed("b.jar"))
                .extracting(ExtensionInfo::state, ExtensionInfo::reason)
                .containsExactly(tuple(State.SHADOWED, "replaced by a.jar"));

        Files.delete(bench.plugins.resolve("a.jar"));
        assertThat(relations("mood")).contains(",v9");
    }

    @Test
    void aPluginReplacesABuiltInUntilItIsRemoved() throws Exception {
        String builtIn = relations("compass");

        bench.manager().install(model("compass", 3));
        assertThat(relations("compass")).contains(",v3");
        assertThat(bench.listed(ExtensionInfo.BUILT_IN))
                .filteredOn(info -> info.name().equals("compass"))
                .extracting(ExtensionInfo::state)
                .containsExactly(State.SHADOWED);

        bench.manager().remove("compass");
        assertThat(relations("compass")).isEqualTo(builtIn).contains("left-of");
        assertThatThrownBy(() -> bench.manager().remove("compass")).hasMessageContaining("is built in");
    }

    @Test
    void felixsOwnCommandsWorkOnBuiltInsAndPlugins() throws Exception {
        bench.manager().install(model("mood", 1));
        Map<String, Bundle> bundles =
                Map.of("mood", bench.bundleOf("mood"), "cover", bench.runtime.bundle("org.juxta.relation.cover"));
        for (Map.Entry<String, Bundle> entry : bundles.entrySet()) {
            String model = entry.getKey();
            long id = entry.getValue().getBundleId();
            String before = relations(model);

            bench.shell("stop " + id);
            assertThatThrownBy(() -> relations(model)).hasMessageContaining("unknown model '" + model + "'");
            bench.shell("start " + id);
            assertThat(relations(model)).isEqualTo(before);
            bench.shell("update " + id);
            assertThat(relations(model)).isEqualTo(before);
        }

        bench.shell("update " + bench.bundleOf("mood").getBundleId() + " '"
                + model("mood", 2).toUri() + "'");
        assertThat(relations("mood")).contains(",v2");
    }

    @Test
    void aStoppedPluginStaysStoppedAndIsListed() throws Exception {
        bench.manager().install(model("mood", 1));
        bench.bundleOf("mood").stop();

        bench.manager().install(model("other", 1));

        assertThat(bench.listed("mood-1.jar")).extracting(ExtensionInfo::state).containsExactly(State.STOPPED);
    }

    @Test
    void installingNeverOverwritesAnotherPlugin() throws Exception {
        bench.manager().install(model("mood", 1));
        Path namesake = Files.move(model("other", 1), bench.folder.resolve("mood-1.jar"), REPLACE_EXISTING);

        assertThatThrownBy(() -> bench.manager().install(namesake)).hasMessageContaining("example.mood");
        assertThat(relations("mood")).contains(",v1");
    }

    @Test
    void aJarUnderInspectionIsHiddenFromJobs() throws Exception {
        Path jar = model("mood", 1);
        bench.manager().install(jar);

        bench.manager().inspect(jar, extensions -> {
            assertThat(extensions).extracting(Extension::name).containsExactly("mood");
            assertThat(bench.listed("mood-1.jar")).hasSize(1);
        });

        assertThat(relations("mood")).contains(",v1");
    }
}
