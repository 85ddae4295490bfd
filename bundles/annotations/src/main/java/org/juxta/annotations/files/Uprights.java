package org.juxta.annotations.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.SceneEdit;
import org.juxta.api.scene.Shape;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * Checks scenes against the headers of their images. A camera may store a picture on its side, and not every tool sets
 * it upright before boxes are drawn; "above" would then mean "left of".
 */
public final class Uprights implements SceneEdit {
    public static final Parameter<String> DRAWN_ON = Parameter.choice(
            "drawn-on",
            "What objects were drawn on, where EXIF turns a picture: upright or stored",
            "upright",
            "stored");

    private final Optional<String> drawnOn;
    private final Job job;
    private final Map<Integer, Frame> sizes = new ConcurrentHashMap<>();
    private final Map<Integer, AffineTransformation> turns = new ConcurrentHashMap<>();

    public Uprights(Arguments arguments, Job job) {
        this.drawnOn = arguments.find(DRAWN_ON);
        this.job = job;
    }

    /** Checks the scenes whose images lie beside a file that holds many, or in a folder of images near it. */
    public SceneCollection checkNear(Path input, SceneCollection scenes) throws IOException {
        boolean stated = drawnOn.isPresent()
                || scenes.scenes().stream().anyMatch(scene -> scene.imageSize().isPresent());
        return check(scenes, stated ? NearbyImages.of(input, scenes, job) : Map.of());
    }

    public static boolean hasImagesNear(Path input) throws IOException {
        return !NearbyImages.list(input.toAbsolutePath().normalize()).isEmpty();
    }

    /** The scenes as they lie in their upright images, which are given by the scenes' ids. */
    SceneCollection check(SceneCollection scenes, Map<String, Path> images) {
        if (images.isEmpty()) {
            if (drawnOn.isPresent()) {
                throw new InputException("--drawn-on needs the images, beside the annotations or in a folder 'images'");
            }
            return scenes;
        }
        job.parallel("checking sizes", scenes.sceneCount(), index -> {
            Scene scene = scenes.scene(index);
            Path image = images.get(scene.id());
            if (image != null) {
                ImageHeaders.read(image).ifPresent(header -> check(scene, image, header));
            }
        });
        return sizes.isEmpty() ? scenes : scenes.edited(this);
    }

    private void check(Scene scene, Path image, ImageHeaders.Header header) {
        Frame upright = header.size();
        Frame stated = scene.imageSize().orElse(upright);
        boolean lying =
                header.isSideways() && (stated.width() - stated.height()) * (upright.width() - upright.height()) < 0;
        if (lying && drawnOn.isEmpty() && scene.size() > 0) {
            throw InputException.in(
                    image,
                    "EXIF turns this picture on its side, but its annotation states the size before that turn;"
                            + " say what the objects were drawn on with --drawn-on upright or --drawn-on stored");
        }
        Frame size = lying ? Frame.of(stated.height(), stated.width()) : stated;
        if (header.orientation() > 1 && drawnOn.equals(Optional.of("stored"))) {
            turns.put(scene.index(), turn(header, size));
            job.tally("scenes turned upright", 1);
        }
        if (lying || turns.containsKey(scene.index()) || scene.imageSize().isEmpty()) {
            sizes.put(scene.index(), size);
        }
        job.tally("images of another size than their annotation states, which is used", size.equals(upright) ? 0 : 1);
    }

    /** First the axes swap, and then they are mirrored. */
    private static AffineTransformation turn(ImageHeaders.Header header, Frame upright) {
        AffineTransformation turn =
                header.isSideways() ? new AffineTransformation(0, 1, 0, 1, 0, 0) : new AffineTransformation();
        if (List.of(2, 3, 6, 7).contains(header.orientation())) {
            turn.scale(-1, 1).translate(upright.width(), 0);
        }
        if (List.of(3, 4, 7, 8).contains(header.orientation())) {
            turn.scale(1, -1).translate(0, upright.height());
        }
        return turn;
    }

    @Override
    public Optional<Frame> size(Scene scene) {
        return Optional.ofNullable(sizes.get(scene.index())).or(scene::imageSize);
    }

    @Override
    public Shape shape(Scene scene, int object) {
        AffineTransformation turn = turns.get(scene.index());
        return turn == null ? scene.shape(object) : Outlines.transformed(scene.shape(object), turn);
    }
}
