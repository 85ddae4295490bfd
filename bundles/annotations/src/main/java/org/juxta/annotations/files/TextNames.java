package org.juxta.annotations.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.juxta.toolkit.files.FileNames;

/** The text files of a data set that their names show to hold no labels. */
public final class TextNames {
    private static final Pattern PROSE = Pattern.compile("(?i)(readme|licen[sc]e|notes|requirements)\\b.*");
    private static final List<String> LISTS = List.of("classes.txt", "_classes.txt", "labels.txt", "_darknet.labels");

    private TextNames() {}

    /** Whether a file lists the names of classes. */
    public static boolean isList(Path file) {
        return LISTS.contains(FileNames.name(file).toLowerCase(Locale.ROOT))
                || FileNames.extension(file).equals("names");
    }

    public static boolean isProse(Path file) {
        return PROSE.matcher(FileNames.name(file)).matches();
    }
}
