package org.juxta.shell.command;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = {
            "Show the relation of every pair of objects in each image",
            "Each pair is listed once. With --as, pairs are printed only if --format or --out asks for them."
        },
        footer = {"  relate boxes.csv --model egenhofer --tolerance 2", "  relate coco --model 9dlt --as directions"})
final class RelateCommand implements ShellCommand {
    @Mixin
    private InputOptions input;

    @Mixin
    private ModelOption model;

    @Mixin
    private KeepOption name;

    @Mixin
    private OutputOptions output;

    private record Pair(Scene scene, int a, int b) {}

    @Override
    public Object run(Invocation call) throws IOException {
        SceneCollection scenes = input.read(call);
        RelatedScenes related =
                call.juxta().model(model.choice(call), scenes, call.job()).relate(scenes);
        boolean printed = output.isGiven() || !name.isGiven();
        long count = printed ? output.stream(call, columns(related), rows -> pairs(related, rows)) : 0;
        name.keep(call, related);
        return output.format() == Format.COUNT ? count : related;
    }

    private static void pairs(RelatedScenes related, Consumer<Pair> rows) {
        if (related.isUnrelated()) {
            return;
        }
        for (Scene scene : related.scenes().scenes()) {
            for (int a = 0; a < scene.size(); a++) {
                for (int b = a + 1; b < scene.size(); b++) {
                    rows.accept(new Pair(scene, a, b));
                }
            }
        }
    }

    private static Columns<Pair> columns(RelatedScenes related) {
        Function<Pair, @Nullable Object> relation =
                pair -> related.vocabulary().name(related.relation(pair.scene(), pair.a(), pair.b()));
        return new Columns<Pair>()
                .everywhere("image", pair -> pair.scene().id())
                .field("a", pair -> pair.scene().objectId(pair.a()))
                .field("b", pair -> pair.scene().objectId(pair.b()))
                .text("a", pair -> named(pair.scene(), pair.a()))
                .everywhere("relation", relation)
                .text("b", pair -> named(pair.scene(), pair.b()))
                .field("a_label", pair -> pair.scene().labelName(pair.a()))
                .field("b_label", pair -> pair.scene().labelName(pair.b()));
    }

    private static String named(Scene scene, int object) {
        return scene.labelName(object) + " #" + scene.objectId(object);
    }
}
