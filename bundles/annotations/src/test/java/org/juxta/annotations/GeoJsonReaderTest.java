package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.annotations.geojson.GeoJsonReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

class GeoJsonReaderTest extends ReaderFixture {
    private static final String CELL = """
    {"geometry":{"coordinates":[[[0,0],[4,0],[4,200],[0,200],[0,0]]],"type":"Polygon"},"type":"Feature","id":"c",
     "properties":{"objectType":"cell","classification":{"name":"Tumor"},"measurements":{"Area":NaN}}}
    """;

    @Override
    SceneReader reader() {
        return new GeoJsonReader();
    }

    private static String feature(String type, String coordinates, String properties) {
        return "{'type':'Feature','geometry':{'type':'%s','coordinates':%s},'properties':{%s}}"
                .formatted(type, coordinates, properties)
                .replace('\'', '"');
    }

    private Path list(String... features) throws IOException {
        return write("s.geojson", "[" + String.join(",\n", features) + "]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"features\":[%s],\"type\":\"FeatureCollection\"}", "[%s]", "%s", "\uFEFF%s\r\n"})
    void readsQuPathsCollectionListOrSingleFeature(String form) throws IOException {
        assertThat(lines(write("s.geojson", form.formatted(CELL))))
                .containsExactly("s | c Tumor 0,0,4,200 {objectType=cell}");
    }

    @Test
    void takesOneClassSeveralOrNone() throws IOException {
        SceneCollection scenes = read(list(
                feature("Point", "[1,2]", "'classification':{'names':['CD3','CD8']}"),
                feature("Point", "[1,2]", "'classification':{'name':'CD3: CD8'}"),
                feature("Point", "[1,2]", "'objectType':'annotation','name':'islet'"),
                feature("Point", "[1,2]", "'objectType':'cell','classification':null")));
        assertThat(scenes.labels()).containsExactly("CD3: CD8", "cell", "islet");
        assertThat(job.notes()).contains("objects without a class, labelled by their name or type: 2");
    }

    @Test
    void keepsHolesAndRepairsCrossings() throws IOException {
        Scene scene = read(list(
                        feature(
                                "Polygon",
                                "[[[0,0],[9,0],[9,9],[0,9],[0,0]],[[1,1],[3,1],[3,3],[1,3],[1,1]]]",
                                "'objectType':'annotation'"),
                        feature("Polygon", "[[[0,0],[4,4],[4,0],[0,4],[0,0]]]", ""),
                        feature("MultiPolygon", "[[[[0,0,7],[2,0,7],[0,2,7]]],[[[5,5],[7,5],[5,7]]]]", "")))
                .scene(0);
        assertThat(IntStream.range(0, 3).mapToObj(object -> scene.shape(object).area()))
                .containsExactly(77.0, 8.0, 4.0);
        assertThat(job.notes()).contains("polygons repaired: 1");
    }

    @Test
    void turnsMapsSoThatNorthIsUp() throws IOException {
        Path map = list(
                feature("Point", "[8.5,47]", "'class':'south','name':'a'"),
                feature("LineString", "[[8,48],[9,48]]", "'class':'north'"));
        assertThat(lines(map)).containsExactly("s 1,1 | 1 south 0.5,1,0.5,1 {name=a} | 2 north 0,0,1,0");
        assertThat(lines(map, "y-axis=down", "label-property=name"))
                .containsExactly("s | 1 a 8.5,47,8.5,47 {class=south} | 2 unlabelled 8,48,9,48 {class=north}");
    }

    @Test
    void asksWhereItCannotTell() throws IOException {
        refusal(list(feature("Point", "[500,300]", "'class':'a'"))).hasMessageContaining("--y-axis");
        refusal(list(feature("Point", "[5,3]", "'landuse':'farm'")))
                .hasMessageContainingAll("--label-property", "landuse");
        String projected = "{\"type\":\"FeatureCollection\",\"crs\":{},\"features\":[%s]}";
        assertThat(lines(write("p.json", projected.formatted(feature("Point", "[500,300]", "'class':'a'")))))
                .containsExactly("p | 1 a 0,0,0,0");
    }

    @Test
    void makesAnObjectOfEachPointAndASceneOfEachPlane() throws IOException {
        assertThat(lines(list(
                        feature("MultiPoint", "[[1,2],[3,4]]", "'classification':{'name':'a'}"),
                        feature("Point", "[5,6],'plane':{'c':-1,'z':2,'t':0}", "'classification':{'name':'a'}"))))
                .containsExactly("s | 1.1 a 1,2,1,2 | 1.2 a 3,4,3,4", "s#z2t0 | 2 a 5,6,5,6");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Point|[1,NaN]", "Point|[1]", "Polygon|[[1,2],[3,4]]", "LineString|[[1,2],3]", "Curve|[1,2]"})
    void namesTheLineOfABadFeature(String type, String coordinates) throws IOException {
        Path file = list(feature("Point", "[1,2]", ""), feature(type, coordinates, ""));
        refusal(file).hasMessageContaining("s.geojson, line 2");
        assertThat(read(file, "skip-bad").objectCount()).isOne();
    }

    @Test
    void countsEmptyFilesAsScenes() throws IOException {
        write("a.geojson", CELL);
        write("b.geojson", "[{\"type\":\"Feature\",\"geometry\":null}]");
        assertThat(lines(folder)).hasSize(2).endsWith("b");
        assertThat(job.notes()).contains("features without a geometry left out: 1");
    }
}
