package org.juxta.itests;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The order of rows and files, the locale, the time zone and the number of threads change no result. */
class InvarianceTest {
    private static final String HEADER = "IMAGE,ID,LABEL,XMIN,YMIN,XMAX,YMAX,PATIENT,KIND\n";
    private static final List<String> QUESTIONS = List.of(
            "patterns s --min-support 5%",
            "patterns s --min-support 5% --top 7 --format table",
            "patterns s --bag --closed --min-support 10%",
            "patterns s --radius 60 --count participation --min-support 0.1 --model none",
            "mine s --top all",
            "mine s --unit PATIENT --top all",
            "mine s --format table",
            "find s 'TIE within Iris' --count matches --format count",
            "find s 'TIE within Iris, not ink within Iris'",
            "audit s --top all");

    @TempDir
    Path folder;

    /** Most ties lie within an iris, and where the kind is ill, the ink lies near it. */
    private static List<String> rows() {
        Random random = new Random(5);
        List<String> rows = new ArrayList<>();
        for (int image = 0; image < 160; image++) {
            boolean ill = image % 8 < 4;
            int x = random.nextInt(400);
            int y = random.nextInt(400);
            List<String> objects = new ArrayList<>(List.of(box("Iris", x, y, 90)));
            for (int tie = 0; tie <= image % 3; tie++) {
                objects.add(
                        random.nextInt(20) > 0
                                ? box("TIE", x + random.nextInt(70), y + random.nextInt(70), 9)
                                : box("TIE", random.nextInt(400), random.nextInt(400), 9));
            }
            for (int ink = random.nextInt(3); ink > 0; ink--) {
                objects.add(
                        ill
                                ? box("ink", x + 95, y + random.nextInt(40), 20)
                                : box("ink", random.nextInt(400), random.nextInt(400), 20));
            }
            for (int id = 0; id < objects.size(); id++) {
                rows.add("I" + image + "," + id + "," + objects.get(id) + ",P" + image % 8 + "," + (ill ? "ILL" : "fit")
                        + "\n");
            }
        }
        return rows;
    }

    private static String box(String label, int x, int y, int side) {
        return label + "," + x + ".5," + y + "," + (x + side) + "," + (y + side);
    }

    /** For each question its lines. Rows that stream are sorted, since they come in the order of the input. */
    private Map<String, List<String>> answers(String input, String options, int threads) throws Exception {
        Cli cli = new Cli(folder);
        StringBuilder script = new StringBuilder("load " + input + " --as s\n");
        for (String question : QUESTIONS) {
            script.append(question + (question.contains("--format") ? "" : " --format csv") + " --threads " + threads
                    + "\necho END\n");
        }
        cli.file("script", script.toString());
        String[] printed = String.join(
                        "\n",
                        cli.sh("JUXTA_OPTS=\"$JUXTA_OPTS " + options + "\" \"$JUXTA\" run script")
                                .lines())
                .split("\n?END\n?", -1);
        Map<String, List<String>> answers = new LinkedHashMap<>();
        for (int at = 0; at < QUESTIONS.size(); at++) {
            boolean streams = QUESTIONS.get(at).matches("(patterns|find) (?!.*table).*");
            answers.put(
                    QUESTIONS.get(at),
                    (streams
                                    ? printed[at]
                                            .lines()
                                            .map(InvarianceTest::withSortedMatches)
                                            .sorted()
                                    : printed[at].lines())
                            .toList());
        }
        return answers;
    }

    private static String withSortedMatches(String row) {
        int last = row.lastIndexOf(',') + 1;
        return row.substring(0, last)
                + Stream.of(row.substring(last).split(";", -1)).sorted().toList();
    }

    @Test
    void everyCommandGivesTheSameAnswer() throws Exception {
        List<String> rows = rows();
        Files.writeString(folder.resolve("plain.csv"), HEADER + String.join("", rows));
        Collections.shuffle(rows, new Random(1));
        Files.writeString(folder.resolve("shuffled.csv"), HEADER + String.join("", rows));
        Path parts = Files.createDirectory(folder.resolve("parts"));
        for (int part = 0; part < 3; part++) {
            Files.writeString(
                    parts.resolve((9 - part) + ".CSV"),
                    HEADER + String.join("", rows.subList(part * rows.size() / 3, (part + 1) * rows.size() / 3)));
        }

        Map<String, List<String>> plain = answers("plain.csv", "-Duser.language=en -Duser.timezone=UTC", 1);
        Map<String, List<String>> german =
                answers("shuffled.csv", "-Duser.language=de -Duser.country=DE -Duser.timezone=Pacific/Chatham", 3);
        Map<String, List<String>> turkish =
                answers("parts", "-Duser.language=tr -Duser.country=TR -Duser.timezone=America/St_Johns", 2);

        SoftAssertions.assertSoftly(softly -> plain.forEach((question, lines) -> {
            softly.assertThat(lines).as(question).hasSizeGreaterThan(question.contains("--format count") ? 0 : 1);
            softly.assertThat(german.get(question)).as("German: " + question).isEqualTo(lines);
            softly.assertThat(turkish.get(question)).as("Turkish: " + question).isEqualTo(lines);
        }));
    }
}
