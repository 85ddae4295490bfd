package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TissueCommandsTest {
    private Cli cli;

    /** Twelve patients. Killer cells sit beside tumour cells in the responders, and tumour cells keep to the left. */
    @BeforeEach
    void stainTwelveSlides(@TempDir Path folder) throws IOException {
        cli = new Cli(folder);
        Files.createDirectory(folder.resolve("regions"));
        Random random = new Random(1);
        String header = "image,label,x,y,patient,outcome\n";
        List<StringBuilder> halves = List.of(new StringBuilder(), new StringBuilder());
        for (int slide = 0; slide < 12; slide++) {
            boolean responds = slide % 2 == 1;
            String facts = ",p" + slide + (responds ? ",response\n" : ",none\n");
            for (int cell = 0; cell < 60; cell++) {
                int x = random.nextInt(190);
                int y = random.nextInt(400);
                String killer = responds ? (x + 4) + "," + y : random.nextInt(190) + "," + random.nextInt(400);
                for (String row : List.of(
                        "Tumor," + x + "," + y,
                        "killer," + killer,
                        "stroma," + random.nextInt(400) + "," + random.nextInt(400))) {
                    halves.get(slide % 2)
                            .append("s")
                            .append(slide)
                            .append(List.of(".tif,", ".ome.tiff,", ".qptiff,").get(slide % 3))
                            .append(row)
                            .append(facts);
                }
            }
            cli.file("regions/s" + slide + ".geojson", """
                    {"type":"FeatureCollection","features":[{"type":"Feature","geometry":{"type":"Polygon",
                    "coordinates":[[[0,0],[400,0],[400,800],[0,800],[0,0]]]},
                    "properties":{"objectType":"annotation","classification":{"name":"Tumor"}}}]}""");
        }
        cli.file("cells.csv", header + halves.get(0) + halves.get(1));
        cli.file("before.csv", header + halves.get(0));
        cli.file("after.csv", header + halves.get(1));
    }

    @Test
    void findGivesTheCountOfARuleAboutNeighboursOrRegions() throws Exception {
        List<String> lines = cli.pipe("""
                load cells.csv --regions regions --region-scale 0.5 --as cells
                mine cells --radius 10 --require killer,Tumor --max-size 2 --format jsonl
                find cells 'killer, Tumor' --radius 10 --count objects --format count
                mine cells --radius 10 --require 'Tumor,Tumor region' --format jsonl
                find cells 'Tumor within "Tumor region"' --radius 10 --count objects --format count
                find cells 'killer within "Tumor region", Tumor' --radius 10 --count objects --format count
                find cells 'Tumor, not Tumor within "Tumor region"' --radius 10 --count objects --format count
                patterns cells --radius 500 --max-size 2 --require 'Tumor,Tumor region' --format count
                """).lines();
        assertThat(lines).hasSize(7);
        assertThat(lines.get(0))
                .contains("\"rule\":\"killer, Tumor\"", "\"z_score\":", "\"count\":" + lines.get(1) + ",");
        assertThat(lines.get(2)).contains("\"rule\":\"Tumor within \\\"Tumor region\\\"\"", "\"count\":720,");
        assertThat(lines.subList(3, 7)).containsExactly("720", lines.get(1), "0", "0");
    }

    @Test
    void comparesTheGroupsOfADescriptorOrTwoInputs() throws Exception {
        List<String> lines = cli.pipe("""
                compare cells.csv --by outcome --radius 10 --top 1 --format jsonl
                compare before.csv after.csv --radius 10 --top 1 --format jsonl
                """).lines();
        assertThat(lines)
                .hasSize(2)
                .allSatisfy(line -> assertThat(line)
                        .contains(
                                "\"pattern\":\"Tumor, killer\"",
                                "\"kind\":\"arrangement\"",
                                "\"labels\":[",
                                "\"effect\":",
                                "\"effect_low\":",
                                "\"p_value\":",
                                "\"p_adjusted\":"));
        assertThat(lines.get(0)).contains("\"reference\":\"none\"", "\"units\":{\"none\":6,\"response\":6}");
        assertThat(lines.get(1)).contains("\"reference\":\"before.csv\"", "commoner in after.csv");
    }

    @Test
    void saysWhatIsMissing() throws Exception {
        cli.run("compare", "cells.csv").assertFailure(2, "--by KEY");
        cli.run("mine", "cells.csv", "--regions", "regions/s1.geojson", "--region-scale", "0")
                .assertFailure(2, "above 0");
    }
}
