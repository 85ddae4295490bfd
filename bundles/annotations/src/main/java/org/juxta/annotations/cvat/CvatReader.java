package org.juxta.annotations.cvat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.juxta.annotations.files.Places;
import org.juxta.annotations.files.Uprights;
import org.juxta.annotations.xml.Xml;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads CVAT's own XML, for images and for video. */
@Component
public final class CvatReader implements SceneReader {
    private static final Predicate<Path> XML = Folders.ending("xml");
    private static final Pattern ROOT = Pattern.compile("<annotations>\\s*<(version|meta|image|track)[\\s>]");

    @Override
    public String name() {
        return "cvat";
    }

    @Override
    public String description() {
        return "CVAT XML for images or video: one file, or a folder of them";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(Uprights.DRAWN_ON, Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        return Folders.glance(input, XML, file -> ROOT.matcher(Text.head(file)).find());
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        List<Path> files = Folders.list(input, XML);
        List<String> prefixes = Places.prefixes(files);
        Faults faults = new Faults(arguments, job);
        Xml xml = new Xml();
        List<CvatFile> parts =
                faults.readEach(files, index -> new CvatFile(files.get(index), prefixes.get(index), faults).read(xml));
        SceneCollection scenes = Places.merge(parts.stream().map(CvatFile::part).toList());
        if (scenes.sceneCount() == 0) {
            throw InputException.in(input, "there is no CVAT file with images or frames here");
        }
        return new Uprights(arguments, job).checkNear(input, scenes);
    }
}
