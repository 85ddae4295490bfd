package org.juxta.annotations.yolo;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.juxta.annotations.files.Numbers;
import org.juxta.toolkit.files.Text;

/**
 * What a file of names says.
 *
 * @param names by class number
 * @param keypointNumbers how many numbers follow the box in a pose row; 0 if the file does not say
 */
record Classes(Path file, Map<String, String> names, int keypointNumbers) {
    static Classes read(Path file) {
        return YoloReader.YAML.test(file) ? ofYaml(file) : new Classes(file, numbered(Text.lines(file)), 0);
    }

    private static Classes ofYaml(Path file) {
        Yaml yaml = new Yaml(file);
        Map<String, String> names = numbered(yaml.list("names"));
        names.putAll(yaml.map("names"));
        names.values().removeIf(String::isEmpty);
        List<String> shape = yaml.list("kpt_shape");
        double numbers = shape.size() == 2 ? Numbers.parse(shape.get(0)) * Numbers.parse(shape.get(1)) : 0;
        return new Classes(file, names, numbers > 0 ? (int) numbers : 0);
    }

    /** A blank line names no class, but keeps its number. */
    private static Map<String, String> numbered(List<String> list) {
        Map<String, String> names = new HashMap<>();
        for (int number = 0; number < list.size(); number++) {
            if (!list.get(number).isBlank()) {
                names.put(
                        Integer.toString(number),
                        Text.composed(list.get(number)).strip());
            }
        }
        return names;
    }
}
