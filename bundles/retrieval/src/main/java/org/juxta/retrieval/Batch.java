package org.juxta.retrieval;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.retrieval.Workers;
import org.juxta.toolkit.files.Faults;

/** The work that {@link Workers} carry to other machines, and its answer. */
final class Batch {
    private record Order(Recipe recipe, boolean skipBad) {}

    private record Answer(List<Embedder.Embedded> tiles, long lacking) {}

    private Batch() {}

    /** As {@link Embedder#embed}, but by the workers. */
    static long delegate(
            Workers workers, Recipe recipe, List<Path> files, Faults faults, Consumer<Embedder.Embedded> results) {
        byte[] order = Codec.encode(new Order(recipe, faults.skips()), (value, out) -> {
            value.recipe.write(out);
            out.writeBoolean(value.skipBad);
        });
        AtomicLong lacking = new AtomicLong();
        workers.describe(recipe.descriptor(), order, files, faults.job(), bytes -> {
            Answer answer =
                    Codec.decode(bytes, in -> new Answer(Codec.readAll(in, Embedder.Embedded::read), in.readLong()));
            answer.tiles.forEach(results);
            lacking.addAndGet(answer.lacking);
        });
        return lacking.get();
    }

    static byte[] answer(byte[] bytes, List<Path> files, Tools tools) {
        Order order = Codec.decode(bytes, in -> new Order(Recipe.read(in), in.readBoolean()));
        List<Embedder.Embedded> tiles = new ArrayList<>();
        long lacking = tools.resume(order.recipe, Choice.DEFAULT, "on a worker")
                .embed(tools.images(files, order.recipe.reading(order.skipBad)), tools.job(), tiles::add);
        return Codec.encode(new Answer(tiles, lacking), (answer, out) -> {
            Codec.writeAll(answer.tiles, out, Embedder.Embedded::write);
            out.writeLong(answer.lacking);
        });
    }
}
