package org.juxta.itests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.itests.LiveRuntime;
import org.juxta.itests.docs.Sheet.Example;

class RelationPicturesTest {
    private static final Frame FRAME = Frame.of(Sheet.SIDE, Sheet.SIDE);

    @Test
    void eachRelationOfEachModelIsDrawnWithShapesThatHaveIt(@TempDir Path plugins) throws Exception {
        try (LiveRuntime runtime = new LiveRuntime(plugins);
                Job job = new Job()) {
            Set<String> drawn = new HashSet<>();
            Set<String> models = new HashSet<>(Set.of(LeasedModel.NONE));
            for (Sheet sheet : Sheets.all()) {
                LeasedModel model = runtime.juxta().model(sheet.model(), new SceneBuilder().build(), job);
                // A finer level draws only the relations that it adds.
                if (models.add(model.name())) {
                    drawn.clear();
                }
                for (Example example : sheet.examples()) {
                    assertThat(model.vocabulary().name(model.relator().relate(example.a(), example.b(), FRAME)))
                            .as("in %s", sheet.name())
                            .isEqualTo(example.relation());
                    drawn.add(example.relation());
                }
                assertThat(drawn)
                        .as("in %s", sheet.name())
                        .containsAll(model.vocabulary().names());
            }
            assertThat(runtime.juxta().extensions())
                    .filteredOn(extension -> extension.kind().equals(ExtensionInfo.RELATION))
                    .map(ExtensionInfo::name)
                    .isSubsetOf(models);
        }
    }

    @Test
    void thePageShowsCurrentPictures() throws Exception {
        for (Sheet sheet : Sheets.all()) {
            String link = "relations/" + sheet.name() + ".svg";
            Path file = Page.DOCS.resolve(link);
            if (Boolean.getBoolean("juxta.redraw")) {
                Files.writeString(file, sheet.svg());
            }
            assertThat(file).as("%s, which -Djuxta.redraw=true writes", link).hasContent(sheet.svg());
            assertThat(Page.DOCS.resolve("relations.md")).content().contains("](" + link + ")");
        }
    }
}
