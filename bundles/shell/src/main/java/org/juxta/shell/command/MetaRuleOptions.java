package org.juxta.shell.command;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.pattern.MetaRules;
import picocli.CommandLine.Option;

/** The labels and relations that narrow a search. */
final class MetaRuleOptions {
    @Option(
            names = "--require",
            paramLabel = "NAME",
            split = ",",
            description = "Labels and relations that each result must have, all of them")
    private List<String> require = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "NAME",
            split = ",",
            description = "Labels and relations that no result may have")
    private List<String> exclude = new ArrayList<>();

    MetaRules metaRules() {
        return new MetaRules(unquoted(require), unquoted(exclude));
    }

    /** A name with a comma is given in double quotes, where picocli does not split. */
    static List<String> unquoted(List<String> names) {
        return names.stream()
                .map(name -> name.strip().replaceFirst("(?s)^\"(.*)\"$", "$1"))
                .toList();
    }
}
