package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.Tile;

/** Tiles as bytes. */
final class Tiles {
    private Tiles() {}

    static void write(Tile tile, DataOutput out) throws IOException {
        out.writeUTF(tile.file().toString());
        out.writeUTF(tile.mark());
        writeWindow(tile.window(), out);
        out.writeBoolean(tile.whole());
        out.writeBoolean(tile.transform().isPresent());
        if (tile.transform().isPresent()) {
            MapTransform map = tile.transform().get();
            for (double number : new double[] {
                map.originX(), map.xPerColumn(), map.xPerRow(), map.originY(), map.yPerColumn(), map.yPerRow()
            }) {
                out.writeDouble(number);
            }
            out.writeUTF(map.crs().orElse(""));
        }
    }

    static Tile read(DataInput in) throws IOException {
        return new Tile(
                Path.of(in.readUTF()),
                in.readUTF(),
                readWindow(in),
                in.readBoolean(),
                in.readBoolean() ? Optional.of(readTransform(in)) : Optional.empty());
    }

    static void writeWindow(Window window, DataOutput out) throws IOException {
        for (int number : new int[] {window.x(), window.y(), window.width(), window.height()}) {
            out.writeInt(number);
        }
    }

    static Window readWindow(DataInput in) throws IOException {
        return new Window(in.readInt(), in.readInt(), in.readInt(), in.readInt());
    }

    private static MapTransform readTransform(DataInput in) throws IOException {
        return new MapTransform(
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                Optional.of(in.readUTF()).filter(crs -> !crs.isEmpty()));
    }
}
