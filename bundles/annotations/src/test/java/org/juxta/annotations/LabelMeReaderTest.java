package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.juxta.annotations.labelme.LabelMeReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;

class LabelMeReaderTest extends ReaderFixture {
    @Override
    SceneReader reader() {
        return new LabelMeReader();
    }

    private Path file(String shapes) throws IOException {
        return write(
                "a.json",
                ("{'imageData':'" + "A".repeat(100_000) + "','flags':{'night':true},'shapes':[" + shapes
                                + "],'imageHeight':8,'imageWidth':9}")
                        .replace('\'', '"'));
    }

    @Test
    void keepsEachShape() throws IOException {
        Path file = file("""
    {'label':'r','shape_type':'rectangle','points':[[5,1],[2,4]],'group_id':null},
    {'label':'c','shape_type':'circle','points':[[5,5],[8,9]]},
    {'label':'p','shape_type':'point','points':[[1,2]]},
    {'label':'l','shape_type':'linestrip','points':[[0,0],[6,0],[6,2]]},
    {'label':'t','points':[[0,0],[4,0],[0,4]],'flags':{'cut':false}}
    """);
        assertThat(reader().recognises(file)).isTrue();
        SceneCollection scenes = read(file);
        assertThat(lines(scenes))
                .containsExactly(
                        "a 9,8 {night=true} | 1 r 2,1,5,4 | 2 c 0,0,10,10 | 3 p 1,2,1,2 | 4 l 0,0,6,2 | 5 t 0,0,4,4 {cut=false}");
        Scene scene = scenes.scene(0);
        assertThat(scene.shape(1).area()).isCloseTo(25 * Math.PI, within(0.2));
        assertThat(scene.shape(3).area()).isLessThan(1e-4);
        assertThat(scene.centreX(3)).isCloseTo(3.75, within(1e-3));
        assertThat(scene.shape(4).area()).isEqualTo(8);
    }

    @Test
    void joinsThePolygonsOfAGroup() throws IOException {
        assertThat(
                        lines(
                                file(
                                        "{'label':'a','group_id':1,'points':[[0,0],[1,0],[0,1]]},{'label':'a','group_id':1,'points':[[5,5],[6,5],[5,6]]}")))
                .containsExactly("a 9,8 {night=true} | 1 a 0,0,6,6 {group=1}");
    }

    @Test
    void readsAnEmbeddedMask() throws IOException {
        BufferedImage picture = new BufferedImage(3, 2, BufferedImage.TYPE_BYTE_GRAY);
        picture.getRaster().setSamples(0, 0, 3, 2, 0, new int[] {0, 1, 1, 0, 0, 1});
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", png);
        Shape shape = read(file("{'label':'m','shape_type':'mask','points':[[4,1],[6,2]],'mask':'"
                        + Base64.getEncoder().encodeToString(png.toByteArray()) + "'}"))
                .scene(0)
                .shape(0);
        assertThat(shape.bounds()).isEqualTo(new Box(5, 1, 7, 3));
        assertThat(shape.area()).isEqualTo(3);
    }

    @Test
    void namesTheLineOfABadShape() throws IOException {
        Path file = file(
                "{'label':'a','points':[[0,0]],'shape_type':'point'},\n{'label':'b','points':[[0,0]],'shape_type':'star'}");
        refusal(file).hasMessageContainingAll("a.json, line 2", "'star'");
        assertThat(read(file, "skip-bad").labels()).containsExactly("a");
    }
}
