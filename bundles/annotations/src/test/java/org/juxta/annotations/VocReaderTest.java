package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.annotations.voc.VocReader;
import org.juxta.api.read.SceneReader;

class VocReaderTest extends ReaderFixture {
    private static final String BOX = "<bndbox><xmin>1</xmin><ymin>2</ymin><xmax>3</xmax><ymax>4</ymax></bndbox>";
    private static final String CAT = "<annotation>\n<object><name>cat</name>" + BOX + "</object></annotation>";

    @Override
    SceneReader reader() {
        return new VocReader();
    }

    @Test
    void takesTheObjectsOwnBoxAndTheFilesStem() throws IOException {
        Path file = write("right.xml", """
                <annotation verified="yes">
                  <object>
                    <part><name>head</name>%s</part>
                    <bndbox><ymax> 40.5 </ymax><xmax>30</xmax><ymin>20</ymin><xmin>10.25</xmin></bndbox>
                    <difficult>1</difficult>
                    <name> cat &amp; dog </name>
                  </object>
                  <filename>wrong.jpg</filename>
                  <size><width>0</width><height>0</height></size>
                </annotation>
                """.formatted(BOX));
        assertThat(reader().recognises(file)).isTrue();
        assertThat(lines(file)).containsExactly("right | 1 cat & dog 10.25,20,30,40.5 {difficult=1}");
    }

    @Test
    void findsObjectsThatAreWrapped() throws IOException {
        String text = "<annotation><objects><item><name>cat</name>" + BOX + "</item></objects></annotation>";
        assertThat(lines(write("a.xml", text))).containsExactly("a | 1 cat 1,2,3,4");
    }

    @Test
    void followsTheDeclaredEncoding() throws IOException {
        String text = "<?xml version='1.0' encoding='ISO-8859-1'?>" + CAT.replace("cat", "bébé");
        assertThat(lines(Files.writeString(folder.resolve("a.xml"), text, StandardCharsets.ISO_8859_1)))
                .containsExactly("a | 1 bébé 1,2,3,4");
    }

    @Test
    void readsNoExternalEntity() throws IOException {
        String doctype = "<!DOCTYPE annotation [<!ENTITY e SYSTEM '"
                + write("other.txt", "leaked").toUri() + "'>]>";
        refusal(write("a.xml", doctype + CAT.replace("cat", "&e;")))
                .hasMessageContaining("external entity")
                .hasMessageNotContaining("leaked");
        String missing =
                "<!DOCTYPE annotation SYSTEM '" + folder.resolve("none.dtd").toUri() + "'>";
        assertThat(lines(write("a.xml", missing + CAT))).containsExactly("a | 1 cat 1,2,3,4");
    }

    @ParameterizedTest
    @CsvSource({
        "<xmin>1</xmin>,'',xmin is missing",
        ">4<,>four<,not a number",
        "<name>cat</name>,'',no name",
        "bndbox,box,no bndbox"
    })
    void refusesABadObjectUnlessToldToSkipIt(String good, String bad, String cause) throws IOException {
        Path file = write("a.xml", CAT.replace(good, bad));
        refusal(file).hasMessageContainingAll("a.xml, line 2", cause);
        assertThat(lines(file, "skip-bad")).containsExactly("a");
    }

    @Test
    void ignoresLitterAndKeepsEqualNamesApart() throws IOException {
        write("Annotations/bien portant/1.XML", CAT);
        write("Annotations/malade é/1.xml", "<annotation><size><width>9</width><height>8</height></size></annotation>");
        for (String litter : List.of(".DS_Store", "Annotations/._1.xml", "Thumbs.db", "README", "__MACOSX/1.xml")) {
            write(litter, "\0\1");
        }
        assertThat(reader().recognises(folder)).isTrue();
        assertThat(lines(folder))
                .containsExactly(
                        "bien portant/1 {class=bien portant} | 1 cat 1,2,3,4", "malade é/1 9,8 {class=malade é}");
        assertThat(job.notes()).isEmpty();
    }

    @Test
    void takesTheClassFromTheFoldersOfImages() throws IOException {
        write("Annotations/a.xml", "<annotation/>");
        write("Annotations/b.xml", "<annotation/>");
        write("JPEGImages/cats/a.JPG", "");
        write("JPEGImages/dogs/b.png", "");
        write("JPEGImages/dogs/c.png", "");
        for (Path input : List.of(folder, folder.resolve("Annotations"))) {
            assertThat(lines(input)).containsExactly("a {class=cats}", "b {class=dogs}");
            assertThat(job.notes()).containsExactly("images without an annotation file, left out: 1");
        }
    }

    @Test
    void namesAnUnreadableFileUnlessToldToSkipIt() throws IOException {
        write("a.xml", CAT);
        write("b.xml", CAT.substring(0, 30));
        Files.createSymbolicLink(folder.resolve("c.xml"), folder.resolve("gone"));
        refusal(folder).hasMessageContainingAll("b.xml, line 2", "not valid XML");
        assertThat(lines(folder, "skip-bad")).containsExactly("a | 1 cat 1,2,3,4");
        assertThat(job.notes()).containsExactly("bad files skipped: 2");
        Files.delete(folder.resolve("b.xml"));
        refusal(folder).hasMessageContaining("c.xml: cannot be read");
    }

    @Test
    void losesNoBoxOfAnObjectThatHasSeveral() throws IOException {
        String box = "<bndbox><xmin>1</xmin><ymin>2</ymin><xmax>3</xmax><ymax>4</ymax></bndbox>";
        assertThat(lines(write(
                        "a.xml",
                        "<annotation><object><name>p</name>" + box + box.replace('4', '9') + "</object></annotation>")))
                .containsExactly("a | 1.1 p 1,2,3,4 | 1.2 p 1,2,3,9");
    }
}
