package org.juxta.imaging.tiff;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.stream.ImageInputStream;
import org.juxta.imaging.raster.FileStream;
import org.juxta.imaging.raster.Part;

/** Lists the pages of a file. Overviews and masks are not images of their own. */
public final class TiffFile {
    private static final Set<String> SIGNATURES = Set.of("II*\0", "II+\0", "MM\0*", "MM\0+");
    private static final int OVERVIEW = 1;
    private static final int MASK = 4;

    private static final Pattern IMAGEJ_COUNT = Pattern.compile("ImageJ=.*\\nimages=([0-9]{1,9})");

    private TiffFile() {}

    public static boolean recognises(byte[] start) {
        return start.length >= 4 && SIGNATURES.contains(new String(start, 0, 4, StandardCharsets.US_ASCII));
    }

    public static List<Part> parts(Path file) throws IOException {
        List<Page> pages = new ArrayList<>();
        int stated = 0;
        try (ImageInputStream in = new FileStream(file)) {
            CompoundDirectory directories = (CompoundDirectory) new TIFFReader().read(in);
            for (int index = 0; index < directories.directoryCount(); index++) {
                Tags tags = new Tags(directories.getDirectory(index));
                stated = index == 0 ? imageJCount(tags) : stated;
                int kind = tags.integer(TIFF.TAG_SUBFILE_TYPE, 0) & (OVERVIEW | MASK);
                if (kind == 0 || index == 0) {
                    pages.add(Page.of(tags, in.getByteOrder()));
                } else if (kind == MASK) {
                    int last = pages.size() - 1;
                    pages.set(last, pages.get(last).withMask(new Blocks(tags, in.getByteOrder())));
                }
            }
        }
        if (pages.isEmpty()) {
            throw new EOFException();
        }
        if (stated > pages.size()) {
            throw new IOException("it lists " + pages.size() + " of its " + stated
                    + " slices, as ImageJ's stacks over 4 GB do; save it as OME-TIFF");
        }
        return IntStream.range(0, pages.size())
                .mapToObj(index -> {
                    Part.Opener opener = () -> new TiffDecoder(file, pages.get(index));
                    return pages.size() == 1 ? Part.whole(opener) : Part.slice(String.valueOf(index + 1), opener);
                })
                .toList();
    }

    private static int imageJCount(Tags tags) throws EOFException {
        Matcher count = IMAGEJ_COUNT.matcher(tags.text(TIFF.TAG_IMAGE_DESCRIPTION));
        return count.lookingAt() ? Integer.parseInt(count.group(1)) : 0;
    }
}
