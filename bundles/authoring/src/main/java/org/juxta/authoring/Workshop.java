package org.juxta.authoring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.plugin.Authoring;
import org.juxta.api.plugin.Plugins;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link Authoring} service. It is made when it is first asked for. */
@Component
public final class Workshop implements Authoring {
    private final Plugins plugins;

    @Activate
    public Workshop(@Reference Plugins plugins) {
        this.plugins = plugins;
    }

    @Override
    public Path create(String kind, String name, Path folder) throws IOException {
        return new NewProject(Kind.named(kind), name).writeTo(folder);
    }

    @Override
    public List<Verdict> check(Path jar, Trial trial, Job job) {
        List<Verdict> verdicts = new ArrayList<>();
        plugins.inspect(jar, extensions -> {
            if (extensions.isEmpty()) {
                throw InputException.in(jar, "it is a library, with no extension to check");
            }
            verdicts.addAll(new Examination(trial, job).of(extensions));
        });
        return List.copyOf(verdicts);
    }
}
