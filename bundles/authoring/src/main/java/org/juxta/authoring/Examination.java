package org.juxta.authoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.Parameter;
import org.juxta.api.plugin.Authoring.Trial;
import org.juxta.api.plugin.Authoring.Verdict;
import org.juxta.api.read.SceneReader;
import org.juxta.testkit.Law;
import org.juxta.testkit.Violation;

/** One run of the laws over the extensions of a jar. Its verdicts are text, and hold none of the jar's classes. */
final class Examination {
    private final Trial trial;
    private final Job job;

    Examination(Trial trial, Job job) {
        this.trial = trial;
        this.job = job;
    }

    List<Verdict> of(List<Extension> extensions) {
        List<Extension> chosen = choose(extensions);
        if (!trial.samples().isEmpty() && chosen.stream().noneMatch(SceneReader.class::isInstance)) {
            throw new InputException("--sample is for readers, and none is being checked");
        }
        List<String> parameters = chosen.stream()
                .flatMap(extension -> extension.parameters().stream())
                .map(Parameter::name)
                .toList();
        for (String name : trial.arguments().values().keySet()) {
            if (!parameters.contains(name)) {
                throw InputException.unknown("parameter", name, parameters);
            }
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (Extension extension : chosen) {
            Stream.of(Kind.values())
                    .filter(kind -> kind.type.isInstance(extension))
                    .forEach(kind -> verdicts.addAll(verdicts(kind, extension)));
        }
        return verdicts;
    }

    private List<Extension> choose(List<Extension> extensions) {
        List<Extension> chosen = extensions.stream()
                .filter(extension -> trial.only().map(extension.name()::equals).orElse(true))
                .sorted(Comparator.comparing(Extension::name))
                .toList();
        if (chosen.isEmpty()) {
            throw InputException.unknown(
                    "extension",
                    trial.only().orElseThrow(),
                    extensions.stream().map(Extension::name).toList());
        }
        return chosen;
    }

    private List<Verdict> verdicts(Kind kind, Extension extension) {
        // A value that the parameter does not take is the user's fault, and must not be blamed on the extension.
        extension.parameters().forEach(trial.arguments()::find);
        List<Law> laws = kind.laws(extension, trial.arguments(), trial.samples());
        List<Verdict> verdicts = new ArrayList<>();
        for (Law law : laws) {
            job.check();
            verdicts.add(new Verdict(
                    kind.word,
                    extension.name(),
                    law.name(),
                    law.check(trial.seed()).map(Violation::toString)));
            job.progress("checking " + extension.name(), verdicts.size(), laws.size());
        }
        if (kind == Kind.READER && trial.samples().isEmpty()) {
            job.note("reader " + extension.name()
                    + " was tried on foreign input only; give it a good file with --sample");
        }
        return verdicts;
    }
}
