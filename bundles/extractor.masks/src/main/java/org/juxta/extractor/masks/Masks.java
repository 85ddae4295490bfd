package org.juxta.extractor.masks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Finder;
import org.juxta.api.extract.Found;
import org.juxta.api.image.Image;
import org.juxta.api.scene.SceneCollection;
import org.osgi.service.component.annotations.Component;

/** The extractor {@code masks}. The value 0 is the background. */
@Component
public final class Masks implements Extractor {
    private static final Parameter<Boolean> INSTANCES =
            Parameter.flag("instances", "Each value of a mask is one object, not a class of them");
    private static final Parameter<Path> NAMES = Parameter.file("names", "A file with the names of the classes");

    /** PASCAL VOC and its heirs outline objects with this index, which belongs to none. */
    private static final int VOID = 255;

    @Override
    public String name() {
        return "masks";
    }

    @Override
    public String description() {
        return "Regions of equal value in class or instance masks";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(INSTANCES, NAMES);
    }

    @Override
    public Finder finder(Arguments arguments, Job job) {
        boolean instances = arguments.get(INSTANCES);
        Optional<Map<Integer, String>> names = arguments.find(NAMES).map(NamesFile::read);
        if (!instances) {
            job.note("each value of a mask is taken as a class; give --instances if it is one object");
        }
        return (image, rendering) -> find(image, instances, names, job);
    }

    /** Two pieces of one class never touch, or they would be one. Instances may. */
    @Override
    public SceneCollection finish(SceneCollection scenes, Arguments arguments, Job job) {
        return arguments.get(INSTANCES) ? scenes : scenes.withOrigins(Set::of);
    }

    private static List<Found> find(Image image, boolean instances, Optional<Map<Integer, String>> names, Job job) {
        int[] values = MaskValues.of(image, job);
        List<Patch> patches = Patch.allIn(values, image.width(), instances);
        boolean outlined = image.hasPalette()
                && names.filter(known -> known.containsKey(VOID)).isEmpty()
                && patches.stream().anyMatch(patch -> patch.value() != VOID)
                && patches.stream().noneMatch(patch -> patch.value() == VOID - 1);
        List<Found> objects = new ArrayList<>();
        for (Patch patch : patches) {
            if (outlined && patch.value() == VOID) {
                job.tally("void regions (palette index 255) left out", 1);
            } else {
                String label = names.map(known -> nameOf(patch.value(), known))
                        .orElse(instances ? "object" : "class-" + patch.value());
                objects.add(new Found(label, patch.region(), Map.of("value", Integer.toString(patch.value()))));
            }
        }
        return objects;
    }

    private static String nameOf(int value, Map<Integer, String> names) {
        String name = names.get(value);
        if (name == null) {
            throw new InputException("it has the value " + value + ", for which --names gives no name");
        }
        return name;
    }
}
