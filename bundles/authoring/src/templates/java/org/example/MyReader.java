package org.example;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.osgi.service.component.annotations.Component;

/** Reads files named {@code *.boxes}, whose lines are {@code image label xmin ymin xmax ymax}. */
@Component
public final class MyReader implements SceneReader {
    private static final Pattern LINE =
            Pattern.compile("\\uFEFF?\\s*(\\S+)\\s+(\\S+)" + "\\s+(-?\\d{1,15}(?:\\.\\d+)?)".repeat(4) + "\\s*");

    @Override
    public String name() {
        return "my-name";
    }

    @Override
    public String description() {
        return "Lines of image, label and the corners of a box";
    }

    @Override
    public boolean recognises(Path input) {
        return Files.isRegularFile(input) && input.toString().endsWith(".boxes");
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        if (Files.isDirectory(input)) {
            throw InputException.in(input, "this is a folder, not a file of boxes");
        }
        SceneBuilder scenes = new SceneBuilder();
        try (BufferedReader lines = Files.newBufferedReader(input)) {
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                job.check();
                if (!line.isBlank()) {
                    add(scenes, line, input, number);
                }
            }
        } catch (CharacterCodingException e) {
            throw InputException.in(input, "this is not UTF-8 text");
        }
        return scenes.build();
    }

    private static void add(SceneBuilder scenes, String line, Path input, int number) {
        Matcher fields = LINE.matcher(line);
        if (!fields.matches()) {
            throw InputException.at(input, number, "expected an image, a label and four numbers");
        }
        double[] corners = IntStream.rangeClosed(3, 6)
                .mapToDouble(field -> Double.parseDouble(fields.group(field)))
                .toArray();
        Box box = new Box(corners[0], corners[1], corners[2], corners[3]);
        if (box.width() < 0 || box.height() < 0) {
            throw InputException.at(input, number, "the corners are not in the order xmin ymin xmax ymax");
        }
        scenes.add(scenes.scene(fields.group(1)), scenes.label(fields.group(2)), number, box);
    }
}
