package org.juxta.api.retrieval;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.juxta.api.Job;
import org.osgi.annotation.versioning.ConsumerType;

/** Has files described elsewhere, as on a cluster, by {@link Retrieval#describe(byte[], List, Job)}. */
@ConsumerType
@FunctionalInterface
public interface Workers {
    /**
     * Splits the files into batches, and hands over the answer for each, in any order but one at a time.
     *
     * @param descriptor the name of the descriptor that the recipe needs
     * @param recipe every setting, the stretch, and what the descriptor has learned
     */
    void describe(String descriptor, byte[] recipe, List<Path> files, Job job, Consumer<byte[]> answers);
}
