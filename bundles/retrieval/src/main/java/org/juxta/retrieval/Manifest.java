package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.juxta.api.InputException;
import org.juxta.api.retrieval.Tile;
import org.juxta.toolkit.files.Fingerprints;

/**
 * The file that makes a folder an index. It starts with a signature, the number of its format and a checksum of both,
 * which every later format must keep. The checksum of the rest ends it.
 *
 * @param folders those that were indexed
 * @param kinds those of its images
 * @param fitted how many tiles the index had when the recipe was made
 * @param arrived how many have been described since
 */
record Manifest(
        Recipe recipe,
        List<Path> folders,
        List<Bands> kinds,
        long fitted,
        long arrived,
        List<Segment.Reference> segments) {
    static final String NAME = "juxta.index";
    static final int FORMAT = 1;

    private static final int OLDEST_FORMAT = 1;
    private static final long SIGNATURE = 0x4A55585441494458L;
    private static final int HEADER_BYTES = Long.BYTES + 2 * Integer.BYTES;

    long tiles() {
        return segments.stream().mapToLong(Segment.Reference::height).sum();
    }

    /** A tile's image as users know it: by its path below the folder that holds all the indexed ones. */
    String nameOf(Tile tile) {
        Path shared = folders.get(0);
        while (!folders.stream().allMatch(startsWith(shared)) && shared.getParent() != null) {
            shared = shared.getParent();
        }
        return Fingerprints.slashed(shared.relativize(tile.file())) + tile.mark();
    }

    private static Predicate<Path> startsWith(Path folder) {
        return path -> path.startsWith(folder);
    }

    static ByteBuffer header(int format) {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).putLong(SIGNATURE).putInt(format);
        return header.putInt(Codec.checksum(header.slice(0, header.position()))).flip();
    }

    List<ByteBuffer> bytes() {
        ByteBuffer body = ByteBuffer.wrap(Codec.encode(this, Manifest::write));
        return List.of(header(FORMAT), body, ByteBuffer.allocate(Integer.BYTES).putInt(0, Codec.checksum(body)));
    }

    private void write(DataOutput out) throws IOException {
        recipe.write(out);
        Codec.writeAll(folders, out, (folder, to) -> to.writeUTF(folder.toString()));
        Codec.writeAll(kinds, out, Bands::write);
        out.writeLong(fitted);
        out.writeLong(arrived);
        Codec.writeAll(segments, out, Segment.Reference::write);
    }

    static Manifest of(Path index) throws IOException {
        Path file = index.resolve(NAME);
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        int end = bytes.limit() - Integer.BYTES;
        if (end < HEADER_BYTES) {
            throw Damage.in(file, "is cut short");
        }
        int format = bytes.getInt(Long.BYTES);
        if (!bytes.slice(0, HEADER_BYTES).equals(header(format))) {
            throw Damage.in(file, "has a wrong header");
        }
        if (format > FORMAT) {
            throw InputException.in(
                    index,
                    "the index is too new: it has format " + format + ", and this Juxta reads up to " + FORMAT
                            + "; use a later release");
        }
        if (format < OLDEST_FORMAT) {
            throw InputException.in(
                    index, "the index is too old: it has format " + format + "; make it again with index --rebuild");
        }
        if (Codec.checksum(bytes.slice(HEADER_BYTES, end - HEADER_BYTES)) != bytes.getInt(end)) {
            throw Damage.in(file, "fails its checksum");
        }
        return Codec.decode(bytes.array(), Manifest::read);
    }

    private static Manifest read(DataInput in) throws IOException {
        in.readFully(new byte[HEADER_BYTES]);
        return new Manifest(
                Recipe.read(in),
                Codec.readAll(in, from -> Path.of(from.readUTF())),
                Codec.readAll(in, Bands::read),
                in.readLong(),
                in.readLong(),
                Codec.readAll(in, Segment.Reference::read));
    }
}
