package org.juxta.shell.command;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.relation.Radius;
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
        footer = {
            "  relate boxes.csv --model egenhofer --tolerance 2",
            "  relate coco --model 9dlt --as directions",
            "  relate cells.csv --radius 20 --out neighbours.csv"
        })
final class RelateCommand implements ShellCommand {
    @Mixin
    private InputOptions input;

    @Mixin
    private ModelOption model;

    @Mixin
    private RadiusOption reach;

    @Mixin
    private KeepOption name;

    @Mixin
    private OutputOptions output;

    /** The relation is null under the model none. */
    private record Pair(Scene scene, int a, int b, @Nullable String relation) {}

    @Override
    public Object run(Invocation call) throws IOException {
        SceneCollection scenes = input.read(call);
        Optional<Radius> radius = reach.radius();
        LeasedModel leased = call.juxta().model(model.choice(call), scenes, call.job());
        if (radius.isPresent()) {
            NeighbourScenes near = leased.relate(scenes, radius.get());
            return show(
                    call, near, columns().everywhere("distance", RelateCommand::distance), rows -> pairs(near, rows));
        }
        RelatedScenes related = leased.relate(scenes);
        return show(call, related, columns(), rows -> pairs(related, rows));
    }

    private Object show(Invocation call, Object result, Columns<Pair> columns, Consumer<Consumer<Pair>> pairs)
            throws IOException {
        boolean printed = output.isGiven() || !name.isGiven();
        long count = printed ? output.stream(call, columns, pairs) : 0;
        name.keep(call, result);
        return output.format() == Format.COUNT ? count : result;
    }

    private static void pairs(RelatedScenes related, Consumer<Pair> rows) {
        if (related.isUnrelated()) {
            return;
        }
        for (Scene scene : related.scenes().scenes()) {
            for (int a = 0; a < scene.size(); a++) {
                for (int b = a + 1; b < scene.size(); b++) {
                    rows.accept(new Pair(scene, a, b, related.vocabulary().name(related.relation(scene, a, b))));
                }
            }
        }
    }

    private static void pairs(NeighbourScenes related, Consumer<Pair> rows) {
        for (Scene scene : related.scenes().scenes()) {
            Neighbours near = related.neighbours(scene);
            for (int a = 0; a < scene.size(); a++) {
                for (int link = near.firstRising(a); link < near.end(a); link++) {
                    String relation =
                            related.isUnrelated() ? null : related.vocabulary().name(related.relation(scene, link));
                    rows.accept(new Pair(scene, a, near.target(link), relation));
                }
            }
        }
    }

    private static double distance(Pair pair) {
        Scene scene = pair.scene();
        return Math.hypot(
                scene.centreX(pair.a()) - scene.centreX(pair.b()), scene.centreY(pair.a()) - scene.centreY(pair.b()));
    }

    private static Columns<Pair> columns() {
        return new Columns<Pair>()
                .everywhere("image", pair -> pair.scene().id())
                .field("a", pair -> pair.scene().objectId(pair.a()))
                .field("b", pair -> pair.scene().objectId(pair.b()))
                .text("a", pair -> named(pair.scene(), pair.a()))
                .everywhere("relation", Pair::relation)
                .text("b", pair -> named(pair.scene(), pair.b()))
                .field("a_label", pair -> pair.scene().labelName(pair.a()))
                .field("b_label", pair -> pair.scene().labelName(pair.b()));
    }

    private static String named(Scene scene, int object) {
        return scene.labelName(object) + " #" + scene.objectId(object);
    }
}
