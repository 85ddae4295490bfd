package org.juxta.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;

/** A jar in Maven's local repository, with its pom beside it. */
record Library(Path jar, List<Path> classPath) {
    private static final Pattern GPL = Pattern.compile("(?i)gpl|general public|gnu\\.org");
    private static final Pattern LEGAL = Pattern.compile("(?i).*(licen[sc]e|notice|copying)[^/]*(?<!\\.class)");
    private static final Pattern HEADER = Pattern.compile("(?s)\\A(.*?Copyright.*?)\\Rpackage ");

    static boolean isPublished(Path jar) {
        return jar.toString().endsWith(".jar") && Files.exists(beside(jar, ".pom"));
    }

    private static Path beside(Path jar, String ending) {
        return jar.resolveSibling(jar.getFileName().toString().replaceFirst("\\.jar$", ending));
    }

    /** The files of a jar that are not about the jar. */
    static Set<String> contents(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", ""))
                    .filter(name -> name.contains("/") && !name.endsWith("/") && !name.matches("(META|OSGI)-.*"))
                    .collect(Collectors.toSet());
        }
    }

    String title() throws IOException {
        Pom pom = new Pom(beside(jar, ".pom"));
        return pom.group() + ":" + pom.text("artifactId") + ":" + jar.getName(jar.getNameCount() - 2);
    }

    String notice() throws IOException {
        List<String> licences = new Pom(beside(jar, ".pom")).licences();
        if (licences.isEmpty() || licences.stream().anyMatch(GPL.asPredicate())) {
            throw new IllegalStateException(title() + " cannot be shipped; its licences are " + licences);
        }
        StringBuilder notice = new StringBuilder("\n" + "=".repeat(100) + "\n" + title() + "\n");
        licences.forEach(licence -> notice.append("Licence: ").append(licence).append('\n'));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && LEGAL.matcher(entry.getName()).matches()) {
                    notice.append("\n--- ")
                            .append(entry.getName())
                            .append("\n\n")
                            .append(text(zip, entry));
                }
            }
        }
        return notice + sourceHeader();
    }

    /** Some libraries state their copyright in their sources alone. */
    private String sourceHeader() throws IOException {
        Path sources = beside(jar, "-sources.jar");
        if (!classPath.contains(sources)) {
            return "";
        }
        try (ZipFile zip = new ZipFile(sources.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Matcher header = HEADER.matcher(entry.getName().endsWith(".java") ? text(zip, entry) : "");
                if (header.find()) {
                    return "\n--- the head of " + entry.getName() + "\n\n" + header.group(1) + "\n";
                }
            }
        }
        return "";
    }

    private static String text(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static final class Pom {
        private final Path file;
        private final Document xml;

        Pom(Path file) throws IOException {
            this.file = file;
            try {
                xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
            } catch (ParserConfigurationException | SAXException e) {
                throw new IOException(file.toString(), e);
            }
        }

        String text(String path) {
            try {
                return XPathFactory.newInstance()
                        .newXPath()
                        .evaluate("/project/" + path, xml)
                        .strip();
            } catch (XPathExpressionException e) {
                throw new IllegalArgumentException(path, e);
            }
        }

        String group() {
            return text("groupId").isEmpty() ? text("parent/groupId") : text("groupId");
        }

        /** Its own, or else those of its parent. */
        List<String> licences() throws IOException {
            List<String> licences = new ArrayList<>();
            for (int at = 1; !text("licenses/license[" + at + "]").isEmpty(); at++) {
                licences.add(
                        text("licenses/license[" + at + "]/name") + " " + text("licenses/license[" + at + "]/url"));
            }
            String parent = text("parent/artifactId");
            if (!licences.isEmpty() || parent.isEmpty()) {
                return licences;
            }
            String repository = "../".repeat(group().split("\\.", -1).length + 2);
            String version = text("parent/version");
            return new Pom(file.resolveSibling(
                                    repository + text("parent/groupId").replace('.', '/'))
                            .resolve(parent + "/" + version + "/" + parent + "-" + version + ".pom"))
                    .licences();
        }
    }
}
