package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code find}, {@code audit} and their files. */
class FindCommandTest {
    /** A ring of pixels with an island in its hole, a triangle, and a box of another image. */
    private static final String COCO = """
            {"licenses":[{"id":4}],"categories":[{"id":18,"name":"dog","supercategory":"animal"},{"id":90,"name":"lake"}],
             "images":[{"id":139,"file_name":"x.jpg","width":5,"height":5},{"id":7,"file_name":"y.jpg","width":9,"height":9}],
             "annotations":[
              {"id":11,"image_id":139,"category_id":90,"segmentation":{"size":[5,5],"counts":[0,6,3,2,1,1,1,2,3,6]}},
              {"id":12,"image_id":139,"category_id":18,"segmentation":[[1.1,1.1,1.9,1.1,1.1,1.9]],"keypoints":[1,1,2]},
              {"id":13,"image_id":7,"category_id":18,"bbox":[1,1,2,2]}]}""";

    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void writeBoxes() throws IOException {
        cli = new Cli(folder);
        cli.file("boxes.csv", """
                image,id,label,xmin,ymin,xmax,ymax
                =1+1,7,person,0.1,0.1,100.3,100.3
                =1+1,7,=2+2,10,10,20,20
                =1+1,@x,=2+2,140,10,150,20
                b,1,=2+2,0,0,10,10
                """);
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    @Test
    void matchesKeepTheirIdsAndShapesAndStayTextInSpreadsheets() throws Exception {
        assertThat(cli.pipe("""
                        find boxes.csv '"=2+2" within person' --format jsonl --matches matches.csv --coco some.json
                        scenes some.json --format jsonl
                        find boxes.csv '{"=2+2", "=2+2"}' --count occurrences
                        patterns boxes.csv --model none --max-size 2 --matrix matrix.csv --out patterns.csv
                        """).lines())
                .satisfiesExactly(
                        found -> assertThat(found)
                                .isEqualTo("{\"image\":\"=1+1\",\"count\":1,\"matches\":[[\"7\",\"7\"]]}"),
                        scene -> assertThat(scene)
                                .contains(
                                        "\"=1+1\"",
                                        "{\"id\":\"7\",\"label\":\"=2+2\"",
                                        "{\"id\":\"7\",\"label\":\"person\"")
                                .contains("[0.1,0.1,100.3,100.3]")
                                .doesNotContain("@x"),
                        count -> assertThat(count).isEqualTo("1"));
        assertThat(lines("some.json").get(0))
                .contains("{\"id\":1,\"source_id\":\"7\"", "{\"id\":2,\"source_id\":\"7\"");
        assertThat(lines("matches.csv"))
                .containsExactly(
                        "match,image,role,id,label,xmin,ymin,xmax,ymax",
                        "1,'=1+1,'=2+2,7,'=2+2,10,10,20,20",
                        "1,'=1+1,person,7,person,0.1,0.1,100.3,100.3");
        assertThat(lines("matrix.csv")).hasSize(3).endsWith("'=1+1,1,1,1,1", "b,1,0,0,0");
    }

    @Test
    void aCocoFileIsCopiedAndAnyOtherInputKeepsItsHoles() throws Exception {
        cli.file("all.json", COCO);
        List<String> relations = cli.pipe("""
                        find all.json 'dog apart lake' --coco copy.json --out found.txt
                        add store all.json
                        find store 'dog apart lake' --coco made.json --out found.txt
                        relate copy.json --model cover --format csv
                        relate made.json --model cover --format csv
                        """).lines();
        assertThat(relations).contains("x.jpg,11,12,apart,lake,dog", "x.jpg,12,11,apart,dog,lake");
        assertThat(lines("copy.json").get(0))
                .contains(
                        "\"licenses\"",
                        "\"supercategory\"",
                        "\"image_id\":139,\"category_id\":90",
                        "\"keypoints\"",
                        "\"counts\"")
                .doesNotContain("y.jpg", "\"id\":13,");
        assertThat(lines("made.json").get(0)).contains("\"area\":17,");
    }

    @Test
    void aMistakeInAQueryIsShownWhereItIs() throws Exception {
        Cli.Outcome outcome = cli.pipe("find boxes.csv '\"=2+2\" within persn'\nfind boxes.csv person above person");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err().lines())
                .satisfiesExactly(
                        slip -> assertThat(slip).contains("column 15", ">>persn<<", "did you mean person?"),
                        unquoted -> assertThat(unquoted).endsWith("in single quotes: 'person above person'"));
    }

    @Test
    void brokenRulesEndWith1AndEditedOnesAreNotOverwritten() throws Exception {
        cli.file("rules.txt", "\"=2+2\" within person\r\n");
        Cli.Outcome broken = cli.run("audit", "boxes.csv", "--rules", "rules.txt", "--format", "jsonl");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out())
                .contains("\"image\":\"=1+1\",\"object\":\"@x\"", "\"rule\":", "\"score\":", "is within no person");
        Cli.Outcome saving = cli.pipe("""
                audit boxes.csv --save-rules saved.txt --format count
                audit boxes.csv --rules saved.txt --format count
                audit boxes.csv --save-rules rules.txt
                """);
        assertThat(saving.out().lines()).containsExactly("0", "0");
        assertThat(saving.err()).contains("may hold your edits");
        assertThat(lines("saved.txt")).contains("@format 1", "@model cover+compass");
        assertThat(lines("rules.txt")).hasSize(1);
    }
}
