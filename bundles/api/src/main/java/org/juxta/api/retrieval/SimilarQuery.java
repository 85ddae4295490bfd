package org.juxta.api.retrieval;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.image.Window;
import org.juxta.api.pipeline.Choice;

/**
 * What to look for in an index.
 *
 * @param examples files of images, or folders of them
 * @param region the part of each example to look at, if not all of it
 * @param descriptor what is named or set here must be as in the index; the rest is taken from it
 * @param reasons how many reasons to give for each hit
 */
public record SimilarQuery(List<Path> examples, Optional<Window> region, Choice descriptor, int top, int reasons) {
    public SimilarQuery {
        examples = List.copyOf(examples);
        if (examples.isEmpty()) {
            throw new InputException("an example image is needed");
        }
        if (top < 1) {
            throw new InputException("--top must be at least 1, not " + top);
        }
        if (reasons < 0) {
            throw new InputException("the number of reasons cannot be " + reasons);
        }
    }

    /** The tiles nearest to one whole image, without reasons. */
    public static SimilarQuery of(Path example, int top) {
        return new SimilarQuery(List.of(example), Optional.empty(), Choice.DEFAULT, top, 0);
    }
}
