package org.juxta.shell.command;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import org.juxta.shell.output.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Show the installed readers, extractors, relation models, miners and descriptors",
        footer = {"  extensions", "  each (extensions --kind relation --active) { echo ($it name) }"})
final class ExtensionsCommand implements ShellCommand {
    static final Columns<ExtensionInfo> COLUMNS = new Columns<ExtensionInfo>()
            .everywhere("kind", ExtensionInfo::kind)
            .everywhere("name", ExtensionInfo::name)
            .everywhere("version", ExtensionInfo::version)
            .everywhere("state", extension -> extension.state().name().toLowerCase(Locale.ROOT))
            .prose("description", ExtensionsCommand::describe)
            .field("description", ExtensionInfo::description)
            .field(
                    "parameters",
                    extension ->
                            extension.parameters().stream().map(Parameter::name).toList())
            .field("source", ExtensionInfo::source)
            .field("reason", ExtensionInfo::reason);

    /** What can be listed. A plugin is a jar that gave no extension. */
    enum Kind {
        reader,
        extractor,
        relation,
        miner,
        descriptor,
        plugin
    }

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "Only this kind: reader, extractor, relation, miner, descriptor or plugin")
    private @Nullable Kind kind;

    @Option(names = "--active", description = "Only those that can be used")
    private boolean activeOnly;

    @Mixin
    private OutputOptions output;

    @Override
    public List<ExtensionInfo> run(Invocation call) throws IOException {
        List<ExtensionInfo> extensions = call.juxta().extensions().stream()
                .filter(extension -> kind == null || extension.kind().equals(kind.name()))
                .filter(extension -> !activeOnly || extension.state() == ExtensionInfo.State.ACTIVE)
                .toList();
        output.print(call, COLUMNS, extensions);
        return extensions;
    }

    private static String describe(ExtensionInfo extension) {
        String source = extension.source().equals(ExtensionInfo.BUILT_IN) ? "" : " (" + extension.source() + ")";
        return (extension.reason().isEmpty() ? extension.description() : extension.reason()) + source;
    }
}
