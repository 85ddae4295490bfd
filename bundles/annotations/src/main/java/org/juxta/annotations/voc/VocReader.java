package org.juxta.annotations.voc;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.juxta.annotations.files.SceneFiles;
import org.juxta.annotations.files.Uprights;
import org.juxta.annotations.xml.Element;
import org.juxta.annotations.xml.Xml;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads PASCAL VOC's XML files. A scene is named by its file's stem, since the name within is often wrong. */
@Component
public final class VocReader implements SceneReader {
    private static final Predicate<Path> XML = Folders.ending("xml");
    private static final Pattern ROOT = Pattern.compile("<annotation[\\s/>]", Pattern.CASE_INSENSITIVE);

    @Override
    public String name() {
        return "voc";
    }

    @Override
    public String description() {
        return "PASCAL VOC XML: one file, a folder of them, or a data set's root";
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
        Faults faults = new Faults(arguments, job);
        SceneFiles files = new SceneFiles(input, XML, all -> all, faults);
        Xml xml = new Xml();
        SceneCollection scenes = files.merge(files.readEach((file, id) -> read(file, id, xml, faults)), arguments);
        if (scenes.sceneCount() == 0) {
            throw InputException.in(input, "there is no VOC file here: none has the root element 'annotation'");
        }
        return scenes;
    }

    private static SceneBuilder read(Path file, String id, Xml xml, Faults faults) throws IOException {
        Element root = xml.parse(file);
        if (root.name.equals("annotations")) {
            throw InputException.in(file, "this is CVAT's own XML; give --from cvat");
        }
        if (!root.name.equals("annotation")) {
            faults.job().tally("XML files that are not VOC left out", 1);
            return new SceneBuilder();
        }
        return new VocFile(file, id, faults).read(root);
    }
}
