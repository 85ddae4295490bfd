package org.juxta.api.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.osgi.annotation.versioning.ProviderType;

/** Keeps scenes in a file, which the reader {@code store} reads. A thread-safe OSGi service. */
@ProviderType
public interface Stores {
    /**
     * How to take an input. A store of images supplies the extractor and the arguments that are left out.
     *
     * @param arguments those of the reader or the extractor
     * @param replace whether annotations replace those of the same image that came from another input
     */
    record Request(Optional<String> reader, Optional<String> extractor, Arguments arguments, boolean replace) {
        public static final Request DEFAULT = new Request(Optional.empty(), Optional.empty(), Arguments.NONE, false);
    }

    /** What became of an input's images, and how many the store holds now. */
    record Addition(long added, long replaced, long unchanged, long total) {}

    /**
     * Adds images or annotations to a store, which is made if it does not exist. Images are saved in batches, so what
     * was done before a failure stays. Annotations are saved all or not at all.
     *
     * @throws org.juxta.api.InputException for a bad input or store, and for settings other than the store's
     * @throws org.juxta.api.JuxtaException if another job is adding to the store
     */
    Addition add(Path store, Path input, Request request, Job job);

    /** The folder that all images of a store came from. Empty if there are several, or if this is no store of images. */
    Optional<Path> imageFolder(Path store) throws IOException;
}
