package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.annotations.symbolic.NineDltReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.geometry.Directions;

class NineDltReaderTest extends ReaderFixture {
    @Override
    SceneReader reader() {
        return new NineDltReader();
    }

    @Test
    void readsStringsWithAndWithoutIds() throws IOException {
        Path file = write("s.txt", """
                S1   (A ,B,C,5,6,7)

                ( 7 )
                "a \\"b\\""\t("x,\\u0079",1,0)
                none: ()
                """);
        assertThat(reader().recognises(file)).isTrue();
        assertThat(lines(file))
                .containsExactly(
                        "S1 | 1 A 0,0,0,0 | 2 B 0,1,0,1 | 3 C 2,1,2,1",
                        "2 | 1 7 0,0,0,0",
                        "a \"b\" | 1 x,y 0,0,0,0 | 2 1 0,0,0,0",
                        "none");
    }

    @Test
    void acceptsExactlyTheTriplesThatPointsCanHave() throws IOException {
        Set<String> possible = new TreeSet<>();
        for (int cells = 0; cells < 729; cells++) {
            int[] at = {cells % 9, cells / 9 % 9, cells / 81};
            possible.add(string(Arrays.stream(at)
                    .mapToObj(cell -> Box.point(cell % 3, Math.floorDiv(cell, 3)))
                    .toList()));
        }
        String all = IntStream.range(0, 729)
                .mapToObj(codes -> "(A,B,C," + codes / 81 + "," + codes / 9 % 9 + "," + codes % 9 + ")")
                .collect(Collectors.joining("\n"));
        List<String> given = all.lines().toList();
        SceneCollection scenes = read(write("s.9dlt", all), "skip-bad");
        for (Scene scene : scenes.scenes()) {
            assertThat(string(IntStream.range(0, 3).mapToObj(scene::bounds).toList()))
                    .isEqualTo(given.get(Integer.parseInt(scene.id()) - 1));
        }
        assertThat(scenes.sceneCount()).isEqualTo(possible.size()).isEqualTo(13 * 13);
    }

    private static String string(List<Box> points) {
        return "(A,B,C," + code(points.get(0), points.get(1)) + "," + code(points.get(0), points.get(2)) + ","
                + code(points.get(1), points.get(2)) + ")";
    }

    private static int code(Box a, Box b) {
        return Directions.code(Directions.sign(a.minX(), b.minX()), Directions.sign(a.minY(), b.minY()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            (Z,A,B,C,7,7,7,7,3,7) ; 'A' (object 2), 'B' (object 3), 'C' (object 4)
            (A,B,9)               ; '9' stands where a code
            (A,B,C,5)             ; 4 entries
            (A,,5)                ; empty
            A,B,5                 ; no 9DLT string
            S1 (A)                ; named 'S1' too
            """)
    void namesTheLineAndTheCause(String line, String cause) throws IOException {
        refusal(write("s.9dlt", "S1 (A,B,5)\n" + line)).hasMessageContainingAll("s.9dlt, line 2", cause);
    }
}
