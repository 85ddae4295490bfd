package org.juxta.itests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.itests.Cli;

/** The reference's commands name files of the reader's, so they are held against the help instead of being run. */
class ReferenceTest {
    private static final Pattern CALL = Pattern.compile("(?:^|[ /])juxta(?:>|-spark\\.jar)? ([a-z]+)\\b(?! =)(.*)");
    private static final Pattern OPTION = Pattern.compile("(?<![\\w-])--[a-z][a-z0-9-]*");
    private static final Pattern OFFERED = Pattern.compile("(?m)^ {2,6}(?:-\\w, )?(--[a-z0-9-]+)");

    /** Of the launcher, of the benchmarks' script, and of the plug-in that {@code plugin new} writes. */
    private static final Set<String> NOT_IN_HELP = Set.of("--help", "--version", "--only", "--runs", "--ratio");

    private static final Map<String, Set<String>> OPTIONS = new TreeMap<>();

    @BeforeAll
    static void askForHelp(@TempDir Path folder) throws Exception {
        Cli cli = new Cli(folder);
        String questions = Stream.concat(
                        cli.run("help").lines().stream()
                                .filter(line -> line.matches(" {2}[a-z]+ {2,}[A-Z].*"))
                                .map(line -> line.strip().split(" ", -1)[0]),
                        Stream.of("plugin new", "plugin check", "plugin install", "plugin remove"))
                .map(command -> command + " --help\n")
                .collect(Collectors.joining());
        for (String usage : String.join("\n", cli.pipe(questions).lines()).split("(?m)^Usage: ", -1)) {
            if (!usage.isEmpty()) {
                Set<String> options =
                        OPTIONS.computeIfAbsent(usage.split("\\s", -1)[0], any -> new HashSet<>(NOT_IN_HELP));
                OFFERED.matcher(usage).results().forEach(option -> options.add(option.group(1)));
            }
        }
    }

    @Test
    void everyCommandAndOptionThatIsShownExists() throws IOException {
        Set<String> ofAny = OPTIONS.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        List<String> faults = new ArrayList<>();
        Set<String> shown = new HashSet<>();
        for (Page page : Page.all()) {
            for (String code : Stream.concat(page.codeLines(), page.spans()).toList()) {
                Matcher call = CALL.matcher(OPTIONS.containsKey(code.split(" ", -1)[0]) ? "juxta " + code : code);
                boolean isCall = call.find();
                if (isCall && !OPTIONS.containsKey(call.group(1))) {
                    faults.add(page.file() + ": no such command in " + code);
                } else if (isCall || code.startsWith("--")) {
                    Set<String> known = isCall ? OPTIONS.get(call.group(1)) : ofAny;
                    OPTION.matcher(isCall ? call.group(2) : code)
                            .results()
                            .map(MatchResult::group)
                            .filter(option -> !known.contains(option))
                            .forEach(option -> faults.add(page.file() + ": no " + option + " in " + code));
                    shown.add(isCall ? call.group(1) : "");
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(shown).as("the commands that are shown").containsAll(OPTIONS.keySet());
    }

    @Test
    void everyLinkLeadsSomewhereAndEveryPageIsLinkedFromTheReadme() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Page page : Page.all()) {
            for (String link :
                    page.links().filter(any -> !any.matches("https?://.*")).toList()) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
                if (!Files.exists(target)
                        || (parts.length > 1 && !Page.of(target).anchors().contains(parts[1]))) {
                    broken.add(page.file() + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
        assertThat(Page.of(Page.README).links().map(Page.README::resolveSibling).toList())
                .containsAll(Page.all().stream()
                        .map(Page::file)
                        .filter(file -> file.startsWith(Page.DOCS))
                        .toList());
    }

    @Test
    void theArchitectureNamesEveryBundle() throws IOException {
        List<String> named = Page.of(Page.DOCS.resolve("architecture.md"))
                .spans()
                .map(span -> span.replace("bundles/", ""))
                .toList();
        try (Stream<Path> bundles = Files.list(Path.of("../bundles"))) {
            assertThat(bundles.filter(bundle -> Files.exists(bundle.resolve("pom.xml")))
                            .map(bundle -> bundle.getFileName().toString().replaceFirst("\\..*", ".*")))
                    .isSubsetOf(named);
        }
    }
}
