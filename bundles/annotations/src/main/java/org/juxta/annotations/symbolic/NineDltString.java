package org.juxta.annotations.symbolic;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;
import org.juxta.toolkit.geometry.Directions;

/** One line: an optional id, then in brackets k labels and a code for each pair, row by row. */
final class NineDltString {
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final Pattern LINE = Pattern.compile("(" + QUOTED + "|[^(\"]*?)\\s*[:=]?\\s*\\((.*)\\)");
    private static final Pattern FIELD = Pattern.compile("\\G\\s*+(" + QUOTED + "|[^,\"()]++)\\s*+(,(?!$)|$)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");

    private final Path file;
    private final int line;
    private final String id;
    private final List<String> labels;
    /** By axis and pair, the sign of the offset from the first object to the second. */
    private final int[][][] signs;

    static boolean isOne(String text) {
        Matcher whole = LINE.matcher(text.strip());
        return whole.matches()
                && (whole.group(2).matches(".*,\\s*[0-8]\\s*") || !text.strip().matches(".*\\S +[^\\s(].*"));
    }

    NineDltString(Path file, int line, String text) {
        this.file = file;
        this.line = line;
        Matcher whole = LINE.matcher(text.strip());
        if (!whole.matches()) {
            throw fault(Faults.quote(text) + " is no 9DLT string such as S1 (A,B,C,5,6,7)");
        }
        id = unquoted(whole.group(1));
        List<String> fields = fields(whole.group(2).strip());
        int size = (int) Math.sqrt(2.0 * fields.size());
        if (size * (size + 1) / 2 != fields.size()) {
            throw fault(fields.size() + " entries cannot be some labels and then a code for each pair of them");
        }
        labels = fields.subList(0, size);
        signs = new int[2][size][size];
        Iterator<String> codes = fields.listIterator(size);
        for (int a = 0; a < size; a++) {
            for (int b = a + 1; b < size; b++) {
                setSigns(a, b, codes.next());
            }
        }
    }

    private List<String> fields(String list) {
        List<String> fields = new ArrayList<>();
        Matcher field = FIELD.matcher(list);
        for (int end = 0; end < list.length(); end = field.end()) {
            if (!field.find()) {
                throw fault("an entry is empty or wrongly quoted at " + Faults.quote(list.substring(end)));
            }
            fields.add(unquoted(field.group(1).strip()));
        }
        return fields;
    }

    private static String unquoted(String word) {
        if (!word.startsWith("\"")) {
            return Text.composed(word);
        }
        return ESCAPE.matcher(word.substring(1, word.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group(2)
                                : Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private void setSigns(int a, int b, String code) {
        for (int x = -1; x <= 1; x++) {
            for (int y = -1; y <= 1; y++) {
                if (code.equals(Integer.toString(Directions.code(x, y)))) {
                    signs[0][a][b] = x;
                    signs[0][b][a] = -x;
                    signs[1][a][b] = y;
                    signs[1][b][a] = -y;
                    return;
                }
            }
        }
        throw fault(Faults.quote(code) + " stands where a code from 0 to 8 belongs");
    }

    Optional<String> id() {
        return Optional.of(id).filter(text -> !text.isEmpty());
    }

    void addTo(SceneBuilder builder, String sceneId) {
        int[] xs = places(signs[0]);
        int[] ys = places(signs[1]);
        int scene = builder.scene(sceneId);
        for (int object = 0; object < labels.size(); object++) {
            builder.add(scene, builder.label(labels.get(object)), object + 1, Box.point(xs[object], ys[object]));
        }
    }

    /** Along one axis, an object's place is the number of objects before it. If that fails, every layout does. */
    private int[] places(int[][] axis) {
        int[] places = Arrays.stream(axis)
                .mapToInt(
                        row -> (int) Arrays.stream(row).filter(sign -> sign < 0).count())
                .toArray();
        for (int a = 0; a < places.length; a++) {
            for (int b = a + 1; b < places.length; b++) {
                if (axis[a][b] != Directions.sign(places[a], places[b])) {
                    throw contradiction(axis, a, b);
                }
            }
        }
        return places;
    }

    /** Two objects are misplaced only if a third disagrees with them. */
    private InputException contradiction(int[][] axis, int a, int b) {
        int third = IntStream.range(0, axis.length)
                .filter(c -> !Directions.signsCompose(axis[a][b], axis[b][c], axis[a][c]))
                .findFirst()
                .orElseThrow();
        String objects = IntStream.of(a, b, third)
                .sorted()
                .mapToObj(object -> Faults.quote(labels.get(object)) + " (object " + (object + 1) + ")")
                .collect(Collectors.joining(", "));
        return fault("no layout has the relations given among " + objects);
    }

    private InputException fault(String cause) {
        return InputException.at(file, line, cause);
    }
}
