package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.Tile;

/** What an index knows of a tile besides its vector. */
record Label(Tile tile, Bands bands, Fingerprint fingerprint) {
    Label movedTo(Path file, Fingerprint now) {
        return new Label(new Tile(file, tile.mark(), tile.window(), tile.whole(), tile.transform()), bands, now);
    }

    private Label at(Window window) {
        return new Label(
                new Tile(tile.file(), tile.mark(), window, tile.whole(), tile.transform()), bands, fingerprint);
    }

    /** Of a further window of the same image, only the place is written. */
    static void writeAll(List<Label> labels, DataOutput out) throws IOException {
        out.writeInt(labels.size());
        for (int at = 0; at < labels.size(); at++) {
            Label label = labels.get(at);
            boolean sameImage =
                    at > 0 && labels.get(at - 1).at(label.tile.window()).equals(label);
            out.writeBoolean(sameImage);
            if (sameImage) {
                Tiles.writeWindow(label.tile.window(), out);
            } else {
                Tiles.write(label.tile, out);
                label.bands.write(out);
                out.writeUTF(label.fingerprint.stamp());
                out.writeUTF(label.fingerprint.digest());
            }
        }
    }

    static List<Label> readAll(DataInput in) throws IOException {
        List<Label> labels = new ArrayList<>();
        for (int at = 0, count = in.readInt(); at < count; at++) {
            labels.add(
                    in.readBoolean()
                            ? labels.get(at - 1).at(Tiles.readWindow(in))
                            : new Label(Tiles.read(in), Bands.read(in), new Fingerprint(in.readUTF(), in.readUTF())));
        }
        return labels;
    }
}
