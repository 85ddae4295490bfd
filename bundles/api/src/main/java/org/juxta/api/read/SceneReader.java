package org.juxta.api.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.Parameter;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ConsumerType;

/** Reads one format of annotations. Its name is what {@code --from} takes. */
@ConsumerType
public interface SceneReader extends Extension {
    /** The option by which users let bad input pass. List it among the parameters if you honour it. */
    Parameter<Boolean> SKIP_BAD = Parameter.flag("skip-bad", "Leave out bad rows, objects and files, and count them");

    /**
     * Whether an existing file or folder looks like this format. It takes a quick look only. If no reader or several
     * recognise an input, the user is asked for {@code --from}.
     */
    boolean recognises(Path input) throws IOException;

    /**
     * What to tell the user of an input that no reader recognises, if this one knows it for a kindred format that it
     * cannot read. It takes a quick look only.
     */
    default Optional<String> explain(Path input) throws IOException {
        return Optional.empty();
    }

    /** Whether it hands arguments on to another extension. If so it gets all that were given, and refuses bad ones. */
    default boolean handsArgumentsOn() {
        return false;
    }

    /**
     * Reads all of a file or folder. Whatever is skipped, clipped or repaired is counted with {@link Job#tally}.
     *
     * @throws org.juxta.api.InputException for bad input, naming the file, the line and the cause
     */
    SceneCollection read(Path input, Arguments arguments, Job job) throws IOException;
}
