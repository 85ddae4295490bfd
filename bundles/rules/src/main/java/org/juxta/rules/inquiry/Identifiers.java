package org.juxta.rules.inquiry;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.descriptor.DescriptorColumn;

/** Tells descriptors that name something, such as a file or a patient, from those that describe it. */
public final class Identifiers {
    private static final Pattern NAME = Pattern.compile("(?i:(.*[^\\p{L}])?(id|uid|uuid|file|filename|path|url))"
            + "|.*\\p{Ll}(Id|ID)|(?i:(image|slide|sample)[ _.-]?(id|no|name|number))");
    private static final Pattern UNIT_NAME =
            Pattern.compile("(?i)(patient|subject|donor|case|animal|video)[ _.-]?(id|no|name|number)?");
    private static final Pattern CONTROLS =
            Pattern.compile("(?i)controls?|ctrl|healthy|normal|benign|negative|none|no|false|0|non[ _-].*");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,18}");

    /** Fewer values are groups, whatever their column is called. */
    private static final int LEAST_VALUES = 4;

    /** Fewer numbers may follow one another by chance. */
    private static final int LEAST_SERIALS = 10;

    private Identifiers() {}

    /** Whether the key is one that ids usually have, or the values are serial numbers or names that few units share. */
    public static boolean identifies(SceneCollection scenes, DescriptorColumn column, int units) {
        Set<String> values = scenes.scenes().stream()
                .filter(scene -> column.itemOf(scene.index()) != DescriptorColumn.MISSING)
                .flatMap(scene -> scene.descriptor(column.key()).stream())
                .collect(Collectors.toSet());
        return values.size() >= LEAST_VALUES
                && (NAME.matcher(column.key()).matches()
                        || namesUnits(column.key())
                        || (values.size() >= Math.max(LEAST_SERIALS, units) && areSerial(values))
                        || (column.items().size() > LEAST_SERIALS
                                && 2 * column.items().size() > units));
    }

    /** Whether the key is a usual one for what several images come from. */
    private static boolean namesUnits(String key) {
        return UNIT_NAME.matcher(key).matches();
    }

    /** Whether a value is a usual one for the group that others are set against. */
    public static boolean namesControls(String value) {
        return CONTROLS.matcher(value).matches();
    }

    /** Where no unit was chosen, a descriptor that is named like one, that every scene has and that some share. */
    public static Optional<String> unitKey(SceneCollection scenes) {
        return scenes.descriptorKeys().stream()
                .filter(key -> scenes.unitKey().isEmpty() && namesUnits(key))
                .filter(key -> {
                    List<String> values = scenes.scenes().stream()
                            .flatMap(scene -> scene.descriptor(key).stream())
                            .toList();
                    return values.size() == scenes.sceneCount() && new HashSet<>(values).size() < values.size();
                })
                .findFirst();
    }

    private static boolean areSerial(Set<String> values) {
        if (!values.stream().allMatch(WHOLE.asMatchPredicate())) {
            return false;
        }
        long[] numbers = values.stream().mapToLong(Long::parseLong).sorted().toArray();
        return numbers[numbers.length - 1] - numbers[0] < numbers.length;
    }
}
