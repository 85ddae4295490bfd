package org.juxta.annotations.table;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;

/** The sizes that rows give their images. Sizes that differ within an image are not the image's at all. */
final class ImageSizes {
    static final String ADVICE = "if they are a box's, give --columns w=width,h=height";

    private record Size(double width, double height, Path file, long line) {}

    private final Map<String, Size> sizes = new LinkedHashMap<>();
    private final Map<String, Size> firstContradiction = new LinkedHashMap<>();

    void add(String image, double width, double height, Path file, long line) {
        add(image, new Size(width, height, file, line));
    }

    private void add(String image, Size size) {
        Size known = sizes.putIfAbsent(image, size);
        if (known != null
                && (known.width != size.width || known.height != size.height)
                && firstContradiction.isEmpty()) {
            firstContradiction.put(image, size);
        }
    }

    /** Takes in the sizes of later rows, and refuses the first that contradicts another. */
    void include(ImageSizes later) {
        later.sizes.forEach(this::add);
        later.firstContradiction.forEach(this::add);
        firstContradiction.forEach((image, size) -> {
            throw InputException.at(
                    size.file,
                    size.line,
                    "the width or height of image " + Faults.quote(image) + " differs from an earlier row's; "
                            + ADVICE);
        });
    }
}
