package org.juxta.dist;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the notices of all libraries that a built Juxta holds, whole or embedded, and refuses what must not ship. */
public final class Notices {
    private Notices() {}

    /** Takes the folder of a built Juxta, and the file to write. The libraries are on the class path. */
    public static void main(String[] arguments) throws IOException {
        List<Path> candidates = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
        Files.writeString(Path.of(arguments[1]), of(Path.of(arguments[0]), candidates));
    }

    static String of(Path home, List<Path> candidates) throws IOException {
        Set<String> shipped = new TreeSet<>();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path jar :
                    files.filter(file -> file.toString().endsWith(".jar")).toList()) {
                shipped.addAll(Library.contents(jar));
            }
        }
        shipped.removeIf(entry -> entry.startsWith("org/juxta/"));
        Set<String> strangers = new TreeSet<>(shipped);
        Map<String, String> notices = new TreeMap<>();
        for (Path jar : candidates.stream().filter(Library::isPublished).toList()) {
            Set<String> contents = Library.contents(jar);
            if (!Collections.disjoint(contents, shipped)) {
                strangers.removeAll(contents);
                Library library = new Library(jar, candidates);
                notices.put(library.title(), library.notice());
            }
        }
        strangers.stream().filter(entry -> entry.endsWith(".class")).findFirst().ifPresent(entry -> {
            throw new IllegalStateException(entry + " is embedded, so its library must be listed in dist/pom.xml");
        });
        return preface()
                + notices.keySet().stream().map(title -> "  " + title + "\n").collect(Collectors.joining())
                + String.join("", notices.values());
    }

    private static String preface() throws IOException {
        try (InputStream in = Notices.class.getResourceAsStream("preface.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
