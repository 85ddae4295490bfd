package org.juxta.imaging;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Rendering;
import org.juxta.toolkit.files.Faults;

final class ListedImages implements ImageSet {
    private final List<ImageEntry> images;
    private final List<Integer> bands;
    private final Faults faults;
    private final boolean needsOne;
    private final Set<String> skipped = ConcurrentHashMap.newKeySet();
    private @Nullable Rendering rendering;

    /** With {@code needsOne}, the last good image may not be skipped. */
    ListedImages(List<ImageEntry> images, List<Integer> bands, Faults faults, boolean needsOne) {
        this.images = images;
        this.bands = bands;
        this.faults = faults;
        this.needsOne = needsOne;
    }

    @Override
    public List<ImageEntry> images() {
        return images;
    }

    @Override
    public synchronized Rendering rendering() {
        if (rendering == null) {
            rendering = new Rendering(bands, new StretchSurvey(this, bands, faults.job()).stretches());
        }
        return rendering;
    }

    @Override
    public boolean read(ImageEntry entry, Consumer<Image> work) {
        if (skipped.contains(entry.id())) {
            return false;
        }
        try (Image image = entry.open()) {
            work.accept(image);
            return true;
        } catch (InputException fault) {
            if (!faults.skips() || skipped.add(entry.id())) {
                faults.skip("images", fault);
            }
            if (needsOne && skipped.size() == images.size()) {
                throw fault;
            }
            return false;
        }
    }
}
