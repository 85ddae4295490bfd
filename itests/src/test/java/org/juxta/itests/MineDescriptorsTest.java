package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MineDescriptorsTest {
    private static final String PLANTED = "a:lesion beside b:lesion => diagnosis=glioma";
    private static final int PATIENTS = 20;
    private static final int IMAGES = 8;

    private Cli cli;

    @BeforeEach
    void scanTwentyPatients(@TempDir Path folder) throws IOException {
        StringBuilder scans = new StringBuilder("image,label,xmin,ymin,xmax,ymax,patient\n");
        StringBuilder labelled = new StringBuilder("image,label,xmin,ymin,xmax,ymax,patient,diagnosis\n");
        StringBuilder byImage = new StringBuilder("image,diagnosis\n");
        Random random = new Random(1);
        for (int image = 0; image < PATIENTS * IMAGES; image++) {
            int patient = image / IMAGES;
            int row = random.nextInt(500);
            byImage.append("s" + image + "," + diagnosis(patient) + "\n");
            for (int lesion = 0; lesion < 2; lesion++) {
                int x = 250 * lesion + random.nextInt(200);
                int y = diagnosis(patient).equals("glioma") ? row : random.nextInt(2000);
                String box =
                        "s" + image + ".png,lesion," + x + "," + y + "," + (x + 30) + "," + (y + 30) + ",p" + patient;
                scans.append(box + "\n");
                labelled.append(box + "," + diagnosis(patient) + "\n");
            }
        }
        cli = new Cli(folder);
        cli.file("scans.csv", scans.toString());
        cli.file("labelled.csv", labelled.toString());
        cli.file("images.csv", byImage.toString());
        cli.file(
                "patients.csv",
                IntStream.range(0, PATIENTS)
                        .mapToObj(patient -> "p" + patient + "," + diagnosis(patient) + "\n")
                        .collect(Collectors.joining("", "patient,diagnosis\n", "")));
    }

    private static String diagnosis(int patient) {
        return patient % 2 == 0 ? "glioma" : "meningioma";
    }

    @Test
    void thePlantedRuleComesFirstHoweverTheDiagnosisIsGiven() throws Exception {
        List<String> inputs = List.of(
                "labelled.csv",
                "labelled.csv --target diagnosis",
                "labelled.csv --unit patient",
                "scans.csv --descriptors images.csv",
                "scans.csv --descriptors patients.csv --unit patient --target diagnosis");
        Cli.Outcome outcome = cli.pipe(inputs.stream()
                .map(input -> "mine " + input + " --top 1 --format jsonl\n")
                .collect(Collectors.joining()));
        assertThat(outcome.lines())
                .hasSameSizeAs(inputs)
                .allSatisfy(line -> assertThat(line)
                        .contains("\"rule\":\"" + PLANTED + "\"", "\"kind\":\"image\"", "\"count\":80"));
        assertThat(outcome.lines().get(2)).contains("shuffled among units");
        assertThat(outcome.err()).contains("give --unit patient");
    }

    @Test
    void anUnknownTargetNamesTheDescriptors() throws Exception {
        cli.run("mine", "labelled.csv", "--target", "grade").assertFailure(2, "grade", "diagnosis");
    }
}
