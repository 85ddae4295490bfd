package org.juxta.annotations.yolo;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Numbers;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.toolkit.files.Text;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * What a file of names says.
 *
 * @param names by class number
 * @param keypointNumbers how many numbers follow the box in a pose row; 0 if the file does not say
 */
record Classes(Path file, Map<String, String> names, int keypointNumbers) {
    static Classes read(Path file) {
        List<String> lines = Text.lines(file);
        return YoloReader.YAML.test(file)
                ? Yaml.read(file, String.join("\n", lines))
                : new Classes(file, numbered(lines), 0);
    }

    /** A blank line names no class, but keeps its number. */
    private static Map<String, String> numbered(List<String> list) {
        Map<String, String> names = new HashMap<>();
        for (int number = 0; number < list.size(); number++) {
            if (!list.get(number).isBlank()) {
                names.put(
                        Integer.toString(number), Text.composed(list.get(number).strip()));
            }
        }
        return names;
    }

    /** Reads nodes and not values, so that names such as {@code 007} and {@code null} stay text. */
    private static final class Yaml {
        static Classes read(Path file, String text) {
            Map<String, Node> fields = parse(file, text).map(Yaml::fields).orElse(Map.of());
            Node listed = fields.get("names");
            Map<String, String> names = numbered(items(listed));
            fields(listed).forEach((number, name) -> names.put(number, Text.composed(scalar(name))));
            names.values().removeIf(String::isEmpty);
            List<String> shape = items(fields.get("kpt_shape"));
            double numbers = shape.size() == 2 ? Numbers.parse(shape.get(0)) * Numbers.parse(shape.get(1)) : 0;
            return new Classes(file, names, numbers > 0 ? (int) numbers : 0);
        }

        private static Optional<Node> parse(Path file, String text) {
            try {
                checkNesting(file, text);
                return new Compose(LoadSettings.builder().build()).composeString(text);
            } catch (MarkedYamlEngineException e) {
                int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
                throw InputException.at(
                        file, line, "not valid YAML: " + e.getProblem().replaceAll("\\s+", " "));
            } catch (YamlEngineException e) {
                throw InputException.in(file, "not valid YAML: " + e.getMessage());
            }
        }

        /** Nodes are composed by recursion, and events are not. */
        private static void checkNesting(Path file, String text) {
            int depth = 0;
            for (Event event : new Parse(LoadSettings.builder().build()).parseString(text)) {
                depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
                if (InputLimit.NESTING.isPassedBy(depth)) {
                    throw InputException.in(file, InputLimit.NESTING.refusal());
                }
            }
        }

        private static Map<String, Node> fields(@Nullable Node node) {
            Map<String, Node> fields = new HashMap<>();
            for (NodeTuple field : node instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
                fields.put(scalar(field.getKeyNode()), field.getValueNode());
            }
            return fields;
        }

        private static List<String> items(@Nullable Node node) {
            return node instanceof SequenceNode list
                    ? list.getValue().stream().map(Yaml::scalar).toList()
                    : List.of();
        }

        private static String scalar(Node node) {
            return node instanceof ScalarNode scalar ? scalar.getValue().strip() : "";
        }
    }
}
