package org.juxta.imaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.osgi.service.component.annotations.Component;

/** Images from the file system. It has no state, so it also works outside a framework. */
@Component
public final class ImageFiles implements Imaging {
    @Override
    public boolean recognises(Path input) throws IOException {
        return Folders.glance(input, Formats::isImage, file -> true);
    }

    @Override
    public ImageSet list(Path input, Arguments arguments, Job job) throws IOException {
        List<Integer> bands = bands(arguments);
        Faults faults = new Faults(arguments, job);
        return new ListedImages(Listing.of(input, files(input), faults), bands, faults, true);
    }

    @Override
    public List<Path> files(Path input) throws IOException {
        if (!Files.exists(input)) {
            throw InputException.in(input, "no such file or folder");
        }
        return Folders.list(input, Formats::isImage);
    }

    @Override
    public ImageSet list(List<Path> files, Arguments arguments, Job job) {
        List<Integer> bands = bands(arguments);
        Faults faults = new Faults(arguments, job);
        return new ListedImages(Listing.of(files, faults), bands, faults, false);
    }

    private static List<Integer> bands(Arguments arguments) {
        return arguments.find(BANDS).map(ImageFiles::bands).orElse(List.of());
    }

    private static List<Integer> bands(String text) {
        if (!text.matches(" *[1-9][0-9]{0,4} *(, *[1-9][0-9]{0,4} *)*")) {
            throw new InputException("--bands must be numbers from 1, as in 4,3,2, not " + Faults.quote(text));
        }
        return Arrays.stream(text.split(",", -1))
                .map(band -> Integer.valueOf(band.strip()))
                .toList();
    }
}
