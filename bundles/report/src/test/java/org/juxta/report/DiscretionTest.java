package org.juxta.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.juxta.api.report.Origin;

class DiscretionTest {
    @Test
    void onlyTypedFoldersStay() {
        Origin origin = Discretion.of(new Origin(
                "juxta mine /data/set/a.csv",
                "1",
                List.of("set/a.csv", "/home/jane/names.txt", "C:\\Users\\jane\\b.csv"),
                List.of(
                        "names from /home/Jane Doe/data.yaml",
                        "read /data/set/a.csv",
                        "3 / 4 of cats/dogs",
                        "id 'D:\\x\\1.jpg'"),
                List.of()));

        assertThat(origin.inputs()).containsExactly("set/a.csv", "names.txt", "b.csv");
        assertThat(origin.notes())
                .containsExactly("names from data.yaml", "read /data/set/a.csv", "3 / 4 of cats/dogs", "id '1.jpg'");
    }
}
