package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.annotations.table.DescriptorJoin;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.InputException;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;

class DescriptorJoinTest extends ReaderFixture {
    @Override
    SceneReader reader() {
        return new TableReader();
    }

    /** Each image belongs to the patient that is named by its first letter. */
    private List<String> join(String images, String table, String unit) throws IOException {
        SceneBuilder builder = new SceneBuilder();
        for (String image : images.split(" ", -1)) {
            int scene = builder.scene(image);
            if (!unit.isEmpty()) {
                builder.descriptor(scene, "patient", image.substring(0, 1));
            }
        }
        Path file = write("d.csv", table.replace(';', '\n'));
        return lines(new DescriptorJoin()
                .join(builder.build(), file, Optional.of(unit).filter(key -> !key.isEmpty()), job));
    }

    @Test
    void joinsByNameStemOrPathAndCountsTheRest() throws IOException {
        assertThat(join(
                        "a.jpg b c.1.png x/d e f",
                        "Grades;File name,grade;a.jpg,1;b.PNG,2;c.1,3;d.jpg,4;C:\\scans\\e.jpg,5;z,6;a.jpg,1",
                        ""))
                .containsExactly(
                        "a.jpg {grade=1}", "b {grade=2}", "c.1.png {grade=3}", "x/d {grade=4}", "e {grade=5}", "f");
        assertThat(job.notes())
                .contains("descriptor rows that match no image: 1", "images without a descriptor row: 1");
    }

    @Test
    void joinsByTheUnit() throws IOException {
        assertThat(join("p1 p2 q1", "Patient,grade;p,1;q,NA", "patient"))
                .containsExactly("p1 {grade=1, patient=p}", "p2 {grade=1, patient=p}", "q1 {patient=q}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x/a y/a     | image,grade;a,1             | ``      | could be image 'x/a' or 'y/a'
            a.jpg a.png | image,grade;a,1             | ``      | could be image
            a           | image,grade;a.jpg,1;a.png,2 | ``      | could both be
            a           | image,grade;a,1;a,2         | ``      | line 3: 'a' has other values on line 2
            007         | image,grade;7,1             | ``      | no row matches an image
            a b         | image,pay;a,950;b,"1,250"   | ``      | line 3: pay is '1,250'
            a           | patient,grade;a,1            | ``      | --unit
            a           | donor,grade;a,1             | donor   | have no donor
            a           | image,patient;a,b           | patient | has 'a' already
            """)
    void refusesWhatIsAmbiguous(String images, String table, String unit, String cause) {
        assertThatThrownBy(() -> join(images, table, unit))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("d.csv", cause);
    }
}
