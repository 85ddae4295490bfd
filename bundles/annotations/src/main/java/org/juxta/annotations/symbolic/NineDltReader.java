package org.juxta.annotations.symbolic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads 9DLT strings, one scene a line, as points that have exactly the relations given. */
@Component
public final class NineDltReader implements SceneReader {
    @Override
    public String name() {
        return "9dlt";
    }

    @Override
    public String description() {
        return "One 9DLT string a line, such as S1 (A,B,C,5,6,7)";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) {
        String extension = FileNames.extension(input);
        return !Files.isDirectory(input)
                && (extension.equals("9dlt")
                        || (List.of("txt", "").contains(extension)
                                && Text.head(input).strip().lines().limit(1).anyMatch(NineDltString::isOne)));
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        Faults faults = new Faults(arguments, job);
        SceneBuilder builder = new SceneBuilder();
        Set<String> ids = new HashSet<>();
        List<String> lines = Text.lines(input);
        int strings = 0;
        for (int line = 1; line <= lines.size(); line++) {
            job.check();
            try {
                if (!lines.get(line - 1).isBlank()) {
                    strings++;
                    NineDltString string = new NineDltString(input, line, lines.get(line - 1));
                    String id = string.id().orElse(Integer.toString(strings));
                    if (!ids.add(id)) {
                        throw InputException.at(input, line, "an earlier string is named " + Faults.quote(id) + " too");
                    }
                    string.addTo(builder, id);
                }
            } catch (InputException fault) {
                faults.skip("strings", fault);
            }
        }
        if (strings == 0) {
            throw InputException.in(input, "the file is empty");
        }
        job.note("9DLT strings hold directions for --model 9dlt only");
        return builder.build();
    }
}
