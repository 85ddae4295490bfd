package org.juxta.shell.command;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.pattern.Pattern;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Columns;
import org.juxta.toolkit.notation.Notation;

/** The 9DLT paper's notation, {@code (A,B,C,5,6,7)}: the sorted labels, and then the codes row by row. */
final class NineDltStrings {
    private static final String MODEL = "9dlt";
    private static final Set<String> MODELS = Set.of(MODEL, "17dlt");

    private NineDltStrings() {}

    /** Each pattern's string and its count. */
    static Columns<Pattern> ofPatterns(Invocation call, SceneCollection scenes, PatternQuery query) {
        if (query.model().name().filter(MODELS::contains).isEmpty()
                || query.bags()
                || !query.descriptors().isEmpty()) {
            throw new InputException(
                    "--format 9dlt prints arrangements under --model 9dlt or 17dlt, without --bag or --with");
        }
        LeasedModel model = call.juxta().model(query.model(), scenes, call.job());
        return new Columns<Pattern>()
                .line(pattern ->
                        string(pattern.labels(), pattern.relations().stream().mapToInt(model.vocabulary()::code)) + "\t"
                                + pattern.count());
    }

    /** Each scene's id and its string, as the reader of 9DLT strings takes them. */
    static Columns<Scene> ofScenes(Invocation call, SceneCollection scenes) {
        RelatedScenes related =
                call.juxta().model(Choice.of(MODEL), scenes, call.job()).relate(scenes);
        return new Columns<Scene>().line(scene -> Notation.word(scene.id()) + "\t" + string(related, scene));
    }

    private static String string(RelatedScenes related, Scene scene) {
        // Objects of one label go by place, so that the order of a file's rows changes nothing.
        List<Integer> objects = IntStream.range(0, scene.size())
                .boxed()
                .sorted(Comparator.comparingInt(scene::label)
                        .thenComparingDouble(scene::centreX)
                        .thenComparingDouble(scene::centreY))
                .toList();
        IntStream codes = IntStream.range(0, scene.size())
                .flatMap(a -> IntStream.range(a + 1, scene.size())
                        .map(b -> related.relation(scene, objects.get(a), objects.get(b))));
        return string(objects.stream().map(scene::labelName).toList(), codes);
    }

    private static String string(List<String> labels, IntStream codes) {
        StringJoiner string = new StringJoiner(",", "(", ")");
        labels.forEach(label -> string.add(Notation.word(label)));
        codes.forEachOrdered(code -> string.add(Integer.toString(code)));
        return string.toString();
    }
}
