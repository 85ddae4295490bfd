package org.juxta.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.juxta.api.InputException;
import org.juxta.api.extension.Extension;
import org.juxta.api.pipeline.LeasedModel;

/** The files of a Maven project for one extension. */
final class NewProject {
    private static final Pattern PLACEHOLDER = Pattern.compile("my-(name|kind|libraries)");

    private final Map<String, String> values;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final String source;

    NewProject(Kind kind, String name) throws IOException {
        if (!Extension.isName(name)) {
            throw new InputException("a name is lower-case letters and digits, joined by hyphens, not '" + name + "'");
        }
        if (kind == Kind.RELATION && name.equals(LeasedModel.NONE)) {
            throw new InputException(
                    "the model '" + name + "' relates nothing and cannot be replaced; choose another name");
        }
        Libraries libraries = new Libraries();
        values = Map.of("name", name, "kind", kind.word, "libraries", libraries.version());
        source = "src/main/java/org/example/" + kind.templateClass + ".java";
        fill("pom.xml", "project/pom.xml");
        fill("README.md", "project/README.md");
        fill(source, "templates/" + kind.templateClass + ".java");
        fill(
                "src/test/java/org/example/" + kind.templateClass + "Test.java",
                "templates/" + kind.templateClass + "Test.java");
        // Without this, mvn --offline would not look into the project's own repository either.
        files.put(".mvn/maven.config", "-Daether.offline.protocols=file\n".getBytes(UTF_8));
        // Maven itself would print warnings on Java 24 and later. Java 17 lacks the second option.
        files.put(
                ".mvn/jvm.config",
                "-XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED\n"
                        .getBytes(UTF_8));
        libraries.repository().forEach((path, content) -> files.put("repository/" + path, content));
    }

    private void fill(String path, String template) throws IOException {
        String text = PLACEHOLDER.matcher(Resources.text(template)).replaceAll(found -> values.get(found.group(1)));
        files.put(path, text.getBytes(UTF_8));
    }

    /** Returns the source file of the extension. */
    Path writeTo(Path folder) throws IOException {
        files.keySet().forEach(path -> requireFree(folder.resolve(path)));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.toAbsolutePath().getParent());
            Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
        }
        return folder.resolve(source);
    }

    private static void requireFree(Path file) {
        for (Path path = file; path != null; path = path.getParent()) {
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && (path.equals(file) || !Files.isDirectory(path))) {
                throw InputException.in(path, "it exists and will not be overwritten; name another folder with --out");
            }
        }
    }
}
