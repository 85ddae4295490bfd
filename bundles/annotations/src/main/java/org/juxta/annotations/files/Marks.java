package org.juxta.annotations.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.toolkit.files.Text;

/** What tells apart the formats that share an extension, in the start of a file. */
public enum Marks {
    DOTA("\\A\\s*(imagesource:|gsd:|([-+0-9.eE]+[ \\t]+){8}\\p{L})"),
    LABELME("\"image(Path|Data)\"\\s*:|\"shapes\"\\s*:\\s*\\[\\s*\\{[^{}]*\"(label|points|shape_type)\""),
    GEOJSON("\"type\"\\s*:\\s*\"(Feature(Collection)?|GeometryCollection)\"|\"coordinates\"\\s*:\\s*\\[\\s*\\[");

    private final Pattern mark;

    Marks(String mark) {
        this.mark = Pattern.compile(mark);
    }

    public boolean isIn(String head) {
        return mark.matcher(head).find();
    }

    /** The JSON files of a folder without those of another format. What is no JSON at all may be damaged, and stays. */
    public static List<Path> jsonFiles(Path input, List<Path> all, String format, Predicate<String> ours, Job job) {
        if (!Files.isDirectory(input)) {
            return all;
        }
        List<Path> files = all.stream()
                .filter(file -> {
                    String start = Text.head(file).stripLeading();
                    return !(start.startsWith("{") || start.startsWith("[")) || ours.test(start);
                })
                .toList();
        if (files.isEmpty()) {
            throw InputException.in(input, "the folder holds no " + format + " file");
        }
        job.tally("JSON files that are not " + format + " left out", all.size() - files.size());
        return files;
    }
}
