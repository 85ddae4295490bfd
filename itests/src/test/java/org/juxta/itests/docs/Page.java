package org.juxta.itests.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of Markdown. */
record Page(Path file, String text) {
    static final Path README = Path.of("../README.md");
    static final Path DOCS = Path.of("../docs");

    private static final Pattern FENCED =
            Pattern.compile("^```(\\w*) ?(\\S*)\\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern SPAN = Pattern.compile("`([^`]+)`");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)\\)");

    /** A fenced block. One with a path is a file to save. */
    record Block(String language, String path, String content) {}

    static Page of(Path file) throws IOException {
        return new Page(file, Files.readString(file));
    }

    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>(List.of(of(README), of(README.resolveSibling("CHANGELOG.md"))));
        try (Stream<Path> files = Files.walk(DOCS)) {
            for (Path file :
                    files.filter(any -> any.toString().endsWith(".md")).sorted().toList()) {
                pages.add(of(file));
            }
        }
        return pages;
    }

    List<Block> blocks() {
        return FENCED.matcher(text)
                .results()
                .map(block -> new Block(block.group(1), block.group(2), block.group(3)))
                .toList();
    }

    /** The lines of shell blocks and of indented ones. */
    Stream<String> codeLines() {
        return Stream.concat(
                blocks().stream().filter(block -> block.language.equals("sh")).flatMap(block -> block.content.lines()),
                unfenced().lines().filter(line -> line.startsWith("    ")).map(String::strip));
    }

    /** What stands between backticks. */
    Stream<String> spans() {
        return SPAN.matcher(unfenced()).results().map(span -> span.group(1));
    }

    Stream<String> links() {
        return LINK.matcher(SPAN.matcher(unfenced()).replaceAll("")).results().map(link -> link.group(1));
    }

    /** As GitHub makes them from the headings. */
    List<String> anchors() {
        return unfenced()
                .lines()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceFirst("#+ ", "").toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-'))
                .toList();
    }

    private String unfenced() {
        return FENCED.matcher(text).replaceAll("");
    }
}
