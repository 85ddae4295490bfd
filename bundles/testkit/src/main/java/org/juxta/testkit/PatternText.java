package org.juxta.testkit;

import java.util.List;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.MiningTask;

/** Names the patterns of a task in messages. */
final class PatternText {
    private PatternText() {}

    static String of(Found pattern, MiningTask task) {
        if (task instanceof BagTask) {
            return "the bag " + pattern.labels();
        }
        List<String> labels = Groups.of(task).scenes().labels();
        List<String> relations = Groups.of(task).vocabulary().names();
        return "the arrangement " + named(pattern.labels(), labels) + " with the relations "
                + named(pattern.relations(), relations);
    }

    private static List<String> named(List<Integer> numbers, List<String> names) {
        return numbers.stream()
                .map(number -> number >= 0 && number < names.size() ? names.get(number) : "unknown " + number)
                .toList();
    }
}
