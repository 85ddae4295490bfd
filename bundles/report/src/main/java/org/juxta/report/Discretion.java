package org.juxta.report;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.juxta.api.report.Origin;
import org.juxta.toolkit.files.FileNames;

/** Reports are passed on, so the folders of the user's machine stay out of them unless the user typed them. */
final class Discretion {
    private static final String ROOT = "(?:[/\\\\]|[A-Za-z]:[/\\\\]|file:)";
    private static final Pattern ABSOLUTE = Pattern.compile(ROOT);
    private static final Pattern FOLDERS_IN_TEXT = Pattern.compile("(?<![^\\s'(=])" + ROOT + "\\S[^']*[/\\\\]");

    private Discretion() {}

    /** A relative path as it is, and of an absolute one the last name. */
    static String name(String path) {
        return ABSOLUTE.matcher(path).lookingAt() ? path.substring(FileNames.lastSlash(path) + 1) : path;
    }

    static Origin of(Origin origin) {
        return new Origin(
                origin.command(),
                origin.version(),
                origin.inputs().stream().map(Discretion::name).distinct().toList(),
                origin.notes().stream()
                        .map(note -> text(note, origin.command()))
                        .toList(),
                origin.extensions());
    }

    private static String text(String note, String command) {
        return FOLDERS_IN_TEXT
                .matcher(note)
                .replaceAll(
                        folders -> command.contains(folders.group()) ? Matcher.quoteReplacement(folders.group()) : "");
    }
}
