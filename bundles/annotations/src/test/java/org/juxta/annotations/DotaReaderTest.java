package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.annotations.dota.DotaReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;

class DotaReaderTest extends ReaderFixture {
    @Override
    SceneReader reader() {
        return new DotaReader();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "imagesource:GoogleEarth\r\ngsd:null\r\n"})
    void readsTheRotatedShapeWithOrWithoutAHeader(String header) throws IOException {
        SceneCollection scenes =
                read(write("p.txt", header + "2 0 4 2 2 4 0 2 ship 1\n\n0 0 1.5 0 1.5 1 0 1 storage tank\n"));
        assertThat(lines(scenes)).containsExactly("p | 1 ship 0,0,4,4 {difficult=1} | 2 storage tank 0,0,1.5,1");
        assertThat(scenes.scene(0).shape(0).area()).isEqualTo(8);
    }

    @Test
    void countsEmptyFilesAndNamesBadRows() throws IOException {
        write("labelTxt/a.txt", "2 0 4 2 2 4 0 2 ship 0\n2 0 4 2 2 4 0 ship 0\n");
        write("labelTxt/b.txt", "");
        write("labelTxt/README.txt", "Ships");
        refusal(folder).hasMessageContaining("a.txt, line 2: a row needs eight numbers");
        assertThat(lines(folder, "skip-bad")).containsExactly("a | 1 ship 0,0,4,4 {difficult=0}", "b");
    }

    @Test
    void countsASplitWhoseFilesAreAllEmpty() throws IOException {
        write("train/labelTxt/a.txt", "2 0 4 2 2 4 0 2 ship 0");
        write("valid/labelTxt/b.txt", "");
        assertThat(read(folder).sceneCount()).isEqualTo(2);
    }
}
