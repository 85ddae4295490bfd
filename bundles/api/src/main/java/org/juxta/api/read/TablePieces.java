package org.juxta.api.read;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/** The reader {@code table} in steps that different machines can take. A thread-safe OSGi service. */
@ProviderType
public interface TablePieces {
    String READER = "table";

    /**
     * The whole rows between two bytes of a file.
     *
     * @param prefix stands before the name of each image
     */
    record Piece(Path file, String prefix, long start, long end, long firstLine) implements Serializable {}

    /** Whether the rows are to be checked against the headers of images nearby, which only the reader itself does. */
    boolean needsImages(Path input, Arguments arguments, Job job) throws IOException;

    /** One piece for each table of an input. */
    List<Piece> files(Path input, Arguments arguments, Job job) throws IOException;

    /** Cuts a file into pieces of about so many bytes, in one pass that parses nothing. A packed file stays whole. */
    List<Piece> cut(Path input, Piece file, long bytes, Arguments arguments, Job job) throws IOException;

    /** The objects of a piece, with further columns as attributes. An image may go on in any other piece. */
    SceneCollection read(Path input, Piece piece, Arguments arguments, Job job) throws IOException;
}
