package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.juxta.annotations.table.RecordReader;
import org.juxta.api.read.SceneReader;

class RecordReaderTest extends ReaderFixture {
    @Override
    SceneReader reader() {
        return new RecordReader();
    }

    @Test
    void makesAnItemOfEachCell() throws IOException {
        Path file = write("r.csv", "Patients;;\n\nsex;stage;dose\nf;2;1,5\n\nm;NA;2\n");
        assertThat(lines(file)).containsExactly("1 | 1 sex=f | 2 stage=2 | 3 dose=1.5", "2 | 1 sex=m | 3 dose=2");
        assertThat(lines(file, "columns=dose, Sex"))
                .containsExactly("1 | 1 dose=1.5 | 2 sex=f", "2 | 1 dose=2 | 2 sex=m");
        refusal(file, "columns=age").hasMessageContaining("no column 'age'");
    }

    @Test
    void namesScenesByAnIdColumnButNeverMergesRows() throws IOException {
        assertThat(lines(write("r.csv", "ID,sex\np,f\nq,f\n"))).containsExactly("p | 1 sex=f", "q | 1 sex=f");
        refusal(write("r.csv", "id,sex\np,f\np,m\n")).hasMessageContainingAll("line 3", "earlier row");
    }

    @Test
    void takesNoHeadingUnitOrTotalForARecord() throws IOException {
        refusal(write("r.csv", "Who,,What\nid,sex,age\n1,m,4\n")).hasMessageContaining("line 1: column 2 has no name");
        refusal(write("r.csv", "id,sex,age\n,,years\n1,m,4\n")).hasMessageContainingAll("line 2", "units");
        refusal(write("r.csv", "id,sex,age\n1,m,4\nTotal,,4\n")).hasMessageContainingAll("line 3", "totals");
    }
}
