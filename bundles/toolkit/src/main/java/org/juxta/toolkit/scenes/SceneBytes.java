package org.juxta.toolkit.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;

/** A scene without its id, as the bytes that docs/store.md describes. */
public final class SceneBytes {
    private static final byte NO_SHAPE = 0;
    private static final byte BOX = 1;
    private static final byte REGION = 2;
    private static final byte TILES = 3;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);

    private SceneBytes() {}

    /** Equal scenes give equal bytes. */
    public static byte[] of(Scene scene, Map<String, String> descriptors) {
        try {
            return new SceneBytes().write(scene, descriptors);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fills a scene of the builder, or returns false if the bytes fail their checksum or make no scene. */
    public static boolean read(byte[] bytes, SceneBuilder builder, int scene) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int end = bytes.length - Integer.BYTES;
        if (end <= 0 || in.getInt(end) != checksum(bytes, end)) {
            return false;
        }
        try {
            readScene(in, builder, scene);
            return in.position() == end;
        } catch (BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException nonsense) {
            return false;
        }
    }

    private static void readScene(ByteBuffer in, SceneBuilder builder, int scene) {
        double width = number(in);
        double height = number(in);
        if (width > 0) {
            builder.size(scene, width, height);
        }
        for (int left = in.getInt(); left > 0; left--) {
            builder.descriptor(scene, text(in), text(in));
        }
        for (int left = in.getInt(); left > 0; left--) {
            readObject(in, builder, scene);
        }
    }

    /** How many of something follow. Each takes a byte at least, so a wrong count cannot exhaust the memory. */
    private static int count(ByteBuffer in) {
        return Objects.checkIndex(in.getInt(), in.remaining());
    }

    private static double number(ByteBuffer in) {
        double number = in.getDouble();
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("a coordinate of " + number);
        }
        return number;
    }

    /** The size of the scene's image, if it is known. */
    static Optional<Frame> imageSize(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        double width = in.getDouble();
        return width > 0 ? Optional.of(Frame.of(width, in.getDouble())) : Optional.empty();
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    private byte[] write(Scene scene, Map<String, String> descriptors) throws IOException {
        writeNumbers(
                scene.imageSize().map(Frame::width).orElse(0.0),
                scene.imageSize().map(Frame::height).orElse(0.0));
        writeFacts(descriptors);
        out.writeInt(scene.size());
        for (int object = 0; object < scene.size(); object++) {
            writeText(scene.objectId(object));
            writeText(scene.labelName(object));
            if (scene.hasShape(object)) {
                writeShape(scene.shape(object));
            } else {
                out.writeByte(NO_SHAPE);
            }
            writeFacts(scene.attributes(object));
        }
        out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    private static void readObject(ByteBuffer in, SceneBuilder builder, int scene) {
        String id = text(in);
        long number = numberOf(id);
        int label = builder.label(text(in));
        byte kind = in.get();
        int object = kind == NO_SHAPE
                ? builder.add(scene, label, Math.max(0, number))
                : builder.add(scene, label, Math.max(0, number), shape(kind, in));
        if (number < 0) {
            builder.textId(object, id);
        }
        for (int left = in.getInt(); left > 0; left--) {
            builder.attribute(object, text(in), text(in));
        }
    }

    /** The number that is spelled just so, or -1. A collection keeps numbers in far less room than text. */
    private static long numberOf(String id) {
        boolean plain = !id.isEmpty() && id.length() <= 18 && id.charAt(0) != '0';
        for (int at = 0; plain && at < id.length(); at++) {
            plain = id.charAt(at) >= '0' && id.charAt(at) <= '9';
        }
        return plain ? Long.parseLong(id) : -1;
    }

    private void writeShape(Shape shape) throws IOException {
        if (shape instanceof Region region) {
            out.writeByte(REGION);
            out.writeInt(region.partCount());
            for (int part = 0; part < region.partCount(); part++) {
                out.writeInt(region.ringCount(part));
                for (int ring = 0; ring < region.ringCount(part); ring++) {
                    double[] coordinates = region.ring(part, ring);
                    out.writeInt(coordinates.length);
                    writeNumbers(coordinates);
                }
            }
        } else if (shape instanceof TileEnvelope envelope) {
            out.writeByte(TILES);
            out.writeInt(envelope.grid().width());
            out.writeInt(envelope.grid().height());
            out.writeInt(envelope.grid().tile());
            BitSet tiles = envelope.tiles();
            for (int from = tiles.nextSetBit(0), to; from >= 0; from = tiles.nextSetBit(to)) {
                to = tiles.nextClearBit(from);
                out.writeInt(from);
                out.writeInt(to);
            }
            out.writeInt(-1);
            writeNumbers(envelope.centreX(), envelope.centreY());
        } else {
            Box box = shape.bounds();
            out.writeByte(BOX);
            writeNumbers(box.minX(), box.minY(), box.maxX(), box.maxY());
        }
    }

    private static Shape shape(byte kind, ByteBuffer in) {
        return switch (kind) {
            case BOX -> new Box(number(in), number(in), number(in), number(in));
            case REGION -> region(in);
            case TILES -> envelope(in);
            default -> throw new IllegalArgumentException("a shape of kind " + kind);
        };
    }

    private static Region region(ByteBuffer in) {
        double[][][] parts = new double[count(in)][][];
        for (int part = 0; part < parts.length; part++) {
            parts[part] = new double[count(in)][];
            for (int ring = 0; ring < parts[part].length; ring++) {
                parts[part][ring] = new double[count(in)];
                Arrays.setAll(parts[part][ring], index -> number(in));
            }
        }
        return new Region(parts);
    }

    private static TileEnvelope envelope(ByteBuffer in) {
        TileGrid grid = new TileGrid(in.getInt(), in.getInt(), in.getInt());
        BitSet tiles = new BitSet();
        for (int from = in.getInt(); from >= 0; from = in.getInt()) {
            tiles.set(from, (int) Objects.checkIndex(in.getInt(), (long) grid.columns() * grid.rows() + 1));
        }
        return new TileEnvelope(grid, tiles, number(in), number(in));
    }

    private void writeNumbers(double... numbers) throws IOException {
        for (double number : numbers) {
            out.writeDouble(number);
        }
    }

    private void writeFacts(Map<String, String> facts) throws IOException {
        out.writeInt(facts.size());
        for (Map.Entry<String, String> fact : new TreeMap<>(facts).entrySet()) {
            writeText(fact.getKey());
            writeText(fact.getValue());
        }
    }

    private void writeText(String text) throws IOException {
        byte[] encoded = text.getBytes(UTF_8);
        out.writeInt(encoded.length);
        out.write(encoded);
    }

    private static String text(ByteBuffer in) {
        byte[] encoded = new byte[count(in)];
        in.get(encoded);
        return new String(encoded, UTF_8);
    }
}
