package org.juxta.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.juxta.api.report.Origin;

/** Joins the data, the styles and the script into one file, whose policy lets nothing else load or run. */
final class Page {
    private static final List<String> STYLES = List.of("page", "listing", "drawing", "charts");
    private static final List<String> SCRIPTS = List.of(
            "dom",
            "text",
            "data",
            "sketch",
            "exhibit",
            "listing",
            "charts",
            "scatter",
            "network",
            "units",
            "rules",
            "matches",
            "audit",
            "similar",
            "comparison",
            "main");

    record Report(Origin origin, List<String> labels, List<Album.View> views, List<String> pictures, Record body) {}

    private Page() {}

    static String of(Report report) {
        String style = joined(STYLES, "style/%s.css");
        String script = "\"use strict\";\n" + joined(SCRIPTS, "script/%s.js");
        return resource("page.html").formatted(digest(style), digest(script), style, Json.of(report), script);
    }

    private static String joined(List<String> names, String path) {
        return names.stream().map(path::formatted).map(Page::resource).collect(Collectors.joining("\n"));
    }

    /** A browser takes the digest after it has made all line ends alike. */
    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream("page/" + name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String digest(String text) {
        try {
            return "sha256-"
                    + Base64.getEncoder()
                            .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
