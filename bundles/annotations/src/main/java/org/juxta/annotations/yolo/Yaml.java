package org.juxta.annotations.yolo;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

/** The settings of a YAML file. It reads nodes and not values, so that names such as {@code 007} and {@code null} stay text. */
final class Yaml {
    private final Map<String, Node> settings;

    Yaml(Path file) {
        settings = parse(file, String.join("\n", Text.lines(file)))
                .map(Yaml::fields)
                .orElse(Map.of());
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(settings.get(key)).map(Yaml::scalar).filter(text -> !text.isEmpty());
    }

    List<String> list(String key) {
        return settings.get(key) instanceof SequenceNode list
                ? list.getValue().stream().map(Yaml::scalar).toList()
                : List.of();
    }

    Map<String, String> map(String key) {
        Map<String, String> texts = new HashMap<>();
        fields(settings.get(key)).forEach((name, value) -> texts.put(name, scalar(value)));
        return texts;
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

    private static String scalar(Node node) {
        return node instanceof ScalarNode scalar
                ? Text.composed(scalar.getValue()).strip()
                : "";
    }
}
