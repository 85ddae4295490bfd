package org.juxta.authoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.StoppedException;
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
            try {
                verdicts.add(new Verdict(
                        kind.word, extension.name(), law.name(), inTime(law).map(Violation::toString)));
            } catch (TimeoutException e) {
                String problem = "it did not end within " + trial.patience().toSeconds()
                        + " s (see --timeout), so the later laws were not tried";
                verdicts.add(new Verdict(kind.word, extension.name(), law.name(), Optional.of(problem)));
                break;
            }
            job.progress("checking " + extension.name(), verdicts.size(), laws.size());
        }
        if (kind == Kind.READER && trial.samples().isEmpty()) {
            job.note("reader " + extension.name()
                    + " was tried on foreign input only; give it a good file with --sample");
        }
        return verdicts;
    }

    /** A law that hangs is interrupted, and if it takes no notice its thread is left behind. */
    private Optional<Violation> inTime(Law law) throws TimeoutException {
        FutureTask<Optional<Violation>> check = new FutureTask<>(() -> law.check(trial.seed()));
        Thread thread = new Thread(check, "juxta-law");
        thread.setDaemon(true);
        thread.start();
        try {
            return check.get(trial.patience().toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoppedException("interrupted");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof JuxtaException ours
                    ? ours
                    : new JuxtaException("the law '" + law.name() + "' could not be tried: " + e.getCause());
        } finally {
            check.cancel(true);
        }
    }
}
