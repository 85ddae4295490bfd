package org.juxta.annotations.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;

/** Formats that resemble one that is read, and must not be taken for it. */
public enum Kindred {
    CVAT("CVAT's own XML", "xml", "<annotations[\\s>]", "export it from CVAT as COCO, VOC or YOLO"),
    DOTA(
            "DOTA",
            "txt",
            "(?m)^(imagesource:|gsd:|([-0-9.]+[ \\t]+){8}\\p{L}\\S*([ \\t]+[0-9])?\\s*$)",
            "convert it to COCO polygons or YOLO's oriented boxes"),
    LABELME("LabelMe", "json", "\"(shapes|imagePath)\"\\s*:", "convert it to COCO"),
    GEOJSON("GeoJSON", "geojson", "\"type\"\\s*:\\s*\"Feature(Collection)?\"", "export a table of boxes or centres");

    private final String title;
    private final String extension;
    private final String mark;
    private final String advice;

    Kindred(String title, String extension, String mark, String advice) {
        this.title = title;
        this.extension = extension;
        this.mark = mark;
        this.advice = advice;
    }

    public boolean matches(String head) {
        return Pattern.compile(mark).matcher(head).find();
    }

    public String refusal() {
        return "this is " + title + ", which Juxta does not read; " + advice;
    }

    /** The refusal, if a file or some files of a folder are in this format. */
    public Optional<String> explain(Path input) throws IOException {
        Predicate<Path> wanted = this == GEOJSON ? Folders.ending(extension, "json") : Folders.ending(extension);
        return Folders.glance(input, wanted, file -> matches(Text.head(file)))
                ? Optional.of(refusal())
                : Optional.empty();
    }
}
