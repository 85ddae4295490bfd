package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.juxta.annotations.cvat.CvatReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;

class CvatReaderTest extends ReaderFixture {
    @Override
    SceneReader reader() {
        return new CvatReader();
    }

    private Path file(String content) throws IOException {
        return write("annotations.xml", "<annotations>" + content + "</annotations>");
    }

    @Test
    void keepsEachShape() throws IOException {
        SceneCollection scenes = read(file("""
    <image id="0" name="a.jpg" width="90" height="80">
      <box label="b" xtl="5" ytl="4" xbr="1" ybr="2" occluded="1"><attribute name="make">VW</attribute></box>
      <box label="r" xtl="0" ytl="2" xbr="6" ybr="4" rotation="90.00"/>
      <ellipse label="e" cx="5" cy="5" rx="4" ry="2"/>
      <polyline label="l" points="0,0;4,3"/>
      <points label="p" points="1,2;3,4"/>
      <polygon label="t" points="0,0;4,0;0,4"/>
      <mask label="m" rle="1, 2, 2, 1" left="10" top="20" width="3" height="2"/>
      <skeleton label="s"><points points="1,1"/><points points="2,5"/><points points="9,9" outside="1"/></skeleton>
      <tag label="night"/>
    </image>
    <image id="1" name="b.jpg" width="90" height="80"/>
    """));
        assertThat(lines(scenes))
                .containsExactly(
                        "a.jpg 90,80 {tag=night} | 1 b 1,2,5,4 {make=VW, occluded=1} | 2 r 2,0,4,6 | 3 e 1,3,9,7 | 4 l 0,0,4,3"
                                + " | 5.1 p 1,2,1,2 | 5.2 p 3,4,3,4 | 6 t 0,0,4,4 | 7 m 11,20,13,22 | 8 s 1,1,2,5",
                        "b.jpg 90,80");
        assertThat(scenes.scene(0).shape(2).area()).isCloseTo(8 * Math.PI, within(0.1));
        assertThat(scenes.scene(0).shape(7).area()).isEqualTo(3);
    }

    @Test
    void makesASceneOfEachFrameOfAVideo() throws IOException {
        assertThat(lines(file("""
    <meta><task><start_frame>0</start_frame><stop_frame>5</stop_frame><frame_filter>step=2</frame_filter></task>
      <original_size><width>9</width><height>8</height></original_size></meta>
    <track id="7" label="car">
      <box frame="2" xtl="1" ytl="2" xbr="3" ybr="4" outside="0"/>
      <box frame="4" xtl="1" ytl="2" xbr="3" ybr="4" outside="1"/>
    </track>
    """)))
                .containsExactly("frame_000000 9,8", "frame_000002 9,8 | 7 car 1,2,3,4", "frame_000004 9,8");
    }

    @Test
    void keepsApartEqualNamesInTheTasksOfAProject() throws IOException {
        assertThat(lines(file("""
    <meta><project><tasks><task><id>1</id></task><task><id>2</id></task></tasks></project></meta>
    <image name="a.jpg" task_id="1" subset="train"/><image name="a.jpg" task_id="2" subset="val"/>
    """))).containsExactly("1:a.jpg {split=train, task=1}", "2:a.jpg {split=val, task=2}");
    }

    @Test
    void namesTheLineOfABadShape() throws IOException {
        Path file = file("<image name='a'>\n<box label='b' xtl='1' ytl='x' xbr='3' ybr='4'/></image>");
        refusal(file).hasMessageContaining("line 2: ytl is 'x', not a number");
        assertThat(lines(file, "skip-bad")).containsExactly("a");
    }

    @Test
    void takesAnyNumberOfEscapedSigns() throws IOException {
        assertThat(lines(file("<meta>" + "&amp;".repeat(200_000) + "</meta><image name='a'/>")))
                .containsExactly("a");
    }
}
