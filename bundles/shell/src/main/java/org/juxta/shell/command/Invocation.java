package org.juxta.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Process;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.Usage;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.DecodingStream;
import org.juxta.shell.output.ProgressBar;
import org.juxta.shell.output.TerminalWriter;
import org.juxta.shell.output.Text;
import org.juxta.shell.output.WholeFile;
import org.juxta.shell.output.WholeLines;

/** One call of a command: its services, its job, its streams and the session's named results. */
public final class Invocation implements AutoCloseable {
    private final CommandSession session;
    private final Host host;
    private final Process process = Process.Utils.current();
    private final ProgressBar progress;
    private final Names names;
    private final ExtensionOptions extensionOptions;
    private final Set<Path> inputs = new LinkedHashSet<>();
    private final Set<Usage> inherited = new LinkedHashSet<>();
    private final Destinations destinations = new Destinations();
    private Choice model = Choice.DEFAULT;
    private @Nullable Job job;

    Invocation(CommandSession session, Host host) {
        this.session = session;
        this.host = host;
        this.progress = new ProgressBar(process.err(), isTerminal(2), System::nanoTime);
        this.names = new Names(session);
        this.extensionOptions = new ExtensionOptions(host::extensions);
    }

    /** A service, or a failure that names the feature that would bring it. */
    <S> S service(Class<S> type, String feature) {
        return host.service(type, feature);
    }

    Juxta juxta() {
        return service(Juxta.class, "core");
    }

    /** The job of this call. Its notes are printed as the summary when the command has succeeded. */
    Job job() {
        return job(Runtime.getRuntime().availableProcessors());
    }

    /** The job of this call, which gets so many threads if this is its first use. */
    Job job(int threads) {
        if (job == null) {
            job = new Job(threads, progress);
            progress.start();
        }
        return job;
    }

    /** What the user gave to the parameters of one kind of extension. */
    Arguments arguments(String kind) {
        return extensionOptions.arguments(kind);
    }

    ExtensionOptions extensionOptions() {
        return extensionOptions;
    }

    Names names() {
        return names;
    }

    String version() {
        return host.version();
    }

    CommandSession session() {
        return session;
    }

    /** Marks a file or folder as an input of this call. */
    Path reading(Path input) {
        inputs.add(input);
        return input;
    }

    /** The files and folders that this call has read so far, or builds on. */
    List<Path> inputs() {
        List<Path> sources = job == null ? List.of() : job.sources();
        return Stream.concat(inputs.stream(), sources.stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** What the user gave for reading INPUT. Until that is recognised, it may be for a reader or for an extractor. */
    Arguments inputArguments() {
        Map<String, String> values =
                new TreeMap<>(arguments(ExtensionInfo.READER).values());
        values.putAll(arguments(ExtensionInfo.EXTRACTOR).values());
        return new Arguments(values);
    }

    /** Takes over the files and the model of a kept result that this call builds on. */
    void buildsOn(Object result) {
        Origins.Origin origin = host.origins().of(result);
        inputs.addAll(origin.files());
        inherited.addAll(origin.usages());
        model = origin.model();
    }

    /** The extensions behind this call's result, those of the kept results that it builds on included. */
    List<Usage> usages() {
        return Stream.concat(inherited.stream(), job == null ? Stream.empty() : job.usages().stream())
                .distinct()
                .toList();
    }

    /** The model that was asked for; without a name, the one of the result that this call builds on. */
    Choice model(Optional<String> name) {
        if (job == null) {
            throw new IllegalStateException("INPUT must be read first, since it can hand on a model");
        }
        if (name.isPresent()) {
            model = Choice.of(name.get());
        }
        arguments(ExtensionInfo.RELATION).values().forEach((parameter, value) -> model = model.with(parameter, value));
        return model;
    }

    /** Records that a result came from this call's inputs and model, for the calls that build on it. */
    void made(Object result) {
        Choice madeUnder = result instanceof SceneCollection ? Choice.DEFAULT : model;
        host.origins().put(result, new Origins.Origin(Set.copyOf(inputs()), madeUnder, usages()));
    }

    /** Writes a file whole or not at all, and never over an input. */
    void write(Path file, WholeFile.Content content) throws IOException {
        reserve(file).accept(content);
    }

    /** Claims a file before the slow work, and returns what then {@linkplain #write writes} it. */
    Consumer<WholeFile.Content> reserve(Path file) throws IOException {
        destinations.claim(file, inputs());
        return content -> writeClaimed(file, content);
    }

    private void writeClaimed(Path file, WholeFile.Content content) {
        try {
            WholeFile.write(file, out -> {
                content.writeTo(out);
                job().check();
            });
        } catch (IOException e) {
            job().check();
            throw new JuxtaException("cannot write " + file + ": "
                    + Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
    }

    /** Standard output, or wherever Gogo redirects it. It is not buffered. */
    Writer out() {
        boolean terminal = isTerminal(1);
        Runnable beforeWriting = terminal ? progress::end : () -> {};
        Writer out = new OutputStreamWriter(new ProcessOutput(process, host, beforeWriting), UTF_8);
        return terminal ? new TerminalWriter(out) : out;
    }

    /** Prints lines of UTF-8. If they break off, a last line says so, for a file or program that sees nothing else. */
    void printLines(WholeFile.Content content, String incomplete) throws IOException {
        ProcessOutput plain = new ProcessOutput(process, host, () -> {});
        WholeLines lines = new WholeLines(isTerminal(1) ? new DecodingStream(out()) : plain);
        boolean whole = false;
        try {
            content.writeTo(lines);
            lines.flush();
            whole = true;
        } finally {
            if (!whole && lines.hasBegun()) {
                progress.end();
                plain.breakOff(incomplete);
            }
        }
    }

    /** Prints text as it is, for commands whose result is not rows. */
    void print(String text) throws IOException {
        Writer out = out();
        out.write(text);
        out.flush();
    }

    /** Prints a line on standard error at once. */
    void tell(String line) {
        process.err().println(Text.printable(line));
    }

    /** Runs another command on the same streams, and returns its value. */
    @Nullable
    Object run(String command, Object... arguments) throws IOException {
        return Commands.call(command, List.of(arguments), session, host);
    }

    /** Runs another command without printing its summary. */
    void runQuietly(String command, Object... arguments) throws IOException {
        try (Invocation inner = new Invocation(session, host)) {
            Commands.execute(command, List.of(arguments), inner);
        }
    }

    void printSummary() {
        progress.end();
        if (job != null) {
            job.notes().forEach(this::tell);
        }
    }

    @Override
    public void close() {
        progress.end();
        if (job != null) {
            job.close();
        }
    }

    private boolean isTerminal(int stream) {
        return host.isTerminal(stream) && process.isTty(stream);
    }
}
