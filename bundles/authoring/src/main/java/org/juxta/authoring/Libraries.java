package org.juxta.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Juxta's libraries as a Maven repository. Maven prefers whatever its local repository has of a version, so their
 * version here ends in a digest of their contents.
 */
final class Libraries {
    private static final List<String> FILES = List.of(
            "juxta.pom", "bundles.pom",
            "org.juxta.api.pom", "org.juxta.api.jar",
            "org.juxta.toolkit.pom", "org.juxta.toolkit.jar",
            "org.juxta.testkit.pom", "org.juxta.testkit.jar");

    /** The first match in a pom is its own version or its parent's, which are the same. */
    private static final Pattern VERSION = Pattern.compile("<version>([^<]+)</version>");

    private static final int DIGEST_BYTES = 6;

    private final Map<String, byte[]> contents = new LinkedHashMap<>();
    private final String version;

    Libraries() throws IOException {
        MessageDigest digest = sha1();
        for (String file : FILES) {
            byte[] content = Resources.bytes("libraries/" + file);
            contents.put(file, content);
            digest.update(content);
        }
        String release = VERSION.matcher(Resources.text("libraries/juxta.pom"))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        version = release + "-" + HexFormat.of().formatHex(digest.digest(), 0, DIGEST_BYTES);
    }

    String version() {
        return version;
    }

    /** The files by their paths in the repository. */
    Map<String, byte[]> repository() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        contents.forEach((file, original) -> {
            int dot = file.lastIndexOf('.');
            String artifact = file.substring(0, dot);
            String path =
                    "org/juxta/" + artifact + "/" + version + "/" + artifact + "-" + version + file.substring(dot);
            byte[] content = file.endsWith(".pom") ? withVersion(original) : original;
            files.put(path, content);
            files.put(
                    path + ".sha1",
                    HexFormat.of().formatHex(sha1().digest(content)).getBytes(UTF_8));
        });
        return files;
    }

    private byte[] withVersion(byte[] pom) {
        return VERSION.matcher(new String(pom, UTF_8))
                .replaceFirst("<version>" + version + "</version>")
                .getBytes(UTF_8);
    }

    private static MessageDigest sha1() {
        try {
            return MessageDigest.getInstance("SHA-1");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-1", e);
        }
    }
}
