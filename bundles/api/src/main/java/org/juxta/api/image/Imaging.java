package org.juxta.api.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.osgi.annotation.versioning.ProviderType;

/** Finds the images of a file or folder. Thread-safe. */
@ProviderType
public interface Imaging {
    Parameter<String> BANDS =
            Parameter.text("bands", "The bands to look at, counted from 1, as in 4,3,2 (default: the first three)");

    /** Whether a file is an image, or a folder holds one. It takes a quick look only. */
    boolean recognises(Path input) throws IOException;

    /**
     * Lists the images of a file, or of a folder and its subfolders. No pixels are read. The result serves this job.
     * Of the arguments it reads {@link #BANDS} and {@code --skip-bad}.
     *
     * @throws org.juxta.api.InputException if there is no image, or a header is bad and bad files are not skipped
     */
    ImageSet list(Path input, Arguments arguments, Job job) throws IOException;

    /** The files that {@link #list(Path, Arguments, Job)} would look into, sorted. */
    List<Path> files(Path input) throws IOException;

    /**
     * Lists the images of files from anywhere, in the order of the files. An id is the whole path with its mark, and
     * there are no descriptors. The set may be empty.
     */
    ImageSet list(List<Path> files, Arguments arguments, Job job);
}
