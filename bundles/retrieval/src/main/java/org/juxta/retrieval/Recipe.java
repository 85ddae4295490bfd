package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Rendering;
import org.juxta.api.read.SceneReader;

/**
 * Everything that decides the vector of a tile, as plain data.
 *
 * @param settings the descriptor's own, with its defaults written out
 * @param learned what the descriptor has learned of the collection
 * @param probe the vector of a fixed picture, by which a descriptor that has changed is noticed
 */
record Recipe(
        String descriptor,
        String version,
        Arguments settings,
        Rendering rendering,
        Tiling tiling,
        ByteBuffer learned,
        SparseVector probe) {

    Recipe with(Rendering other) {
        return new Recipe(descriptor, version, settings, other, tiling, learned, probe);
    }

    byte[] learnedBytes() {
        byte[] bytes = new byte[learned.capacity()];
        learned.get(0, bytes);
        return bytes;
    }

    /** The arguments for listing images: these bands, and whether bad ones are skipped. */
    Arguments reading(boolean skipBad) {
        Arguments arguments = Arguments.NONE.with(SceneReader.SKIP_BAD.name(), skipBad);
        return rendering.bands().isEmpty()
                ? arguments
                : arguments.with(Imaging.BANDS.name(), spelled(rendering.bands()));
    }

    static String spelled(List<Integer> bands) {
        return bands.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    /** A line for a summary. */
    String inWords() {
        StringBuilder line = new StringBuilder("described by ").append(descriptor);
        settings.values().forEach((name, value) -> line.append(" --" + name + " " + value));
        if (!rendering.bands().isEmpty()) {
            line.append(" --bands ").append(spelled(rendering.bands()));
        }
        if (!tiling.mapsOnly() && tiling.side() > 0) {
            line.append(" --window " + tiling.side() + " --stride " + tiling.stride());
        }
        return line.toString();
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(descriptor);
        out.writeUTF(version);
        Codec.writeAll(settings.values().entrySet(), out, (setting, to) -> {
            to.writeUTF(setting.getKey());
            to.writeUTF(setting.getValue());
        });
        out.writeUTF(rendering.text());
        tiling.write(out);
        out.writeInt(learned.capacity());
        out.write(learnedBytes());
        probe.write(out);
    }

    static Recipe read(DataInput in) throws IOException {
        String descriptor = in.readUTF();
        String version = in.readUTF();
        Map<String, String> settings = Codec.readAll(in, from -> Map.entry(from.readUTF(), from.readUTF())).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        Rendering rendering = Rendering.parse(in.readUTF());
        Tiling tiling = Tiling.read(in);
        byte[] learned = new byte[in.readInt()];
        in.readFully(learned);
        return new Recipe(
                descriptor,
                version,
                new Arguments(settings),
                rendering,
                tiling,
                ByteBuffer.wrap(learned),
                SparseVector.read(in));
    }
}
