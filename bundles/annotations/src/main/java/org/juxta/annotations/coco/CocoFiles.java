package org.juxta.annotations.coco;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.annotations.files.Detections;
import org.juxta.annotations.files.Places;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;

/** One reading of a COCO file, or of a folder of them. */
final class CocoFiles {
    private final Job job;
    private final Faults faults;
    private final Detections detections;
    private final boolean crowds;
    private final Optional<Path> namesFile;

    CocoFiles(Arguments arguments, Job job) {
        this.job = job;
        faults = new Faults(arguments, job);
        detections = new Detections(arguments, job);
        crowds = arguments.get(CocoReader.CROWDS);
        namesFile = Detections.namesFile(arguments);
    }

    SceneCollection read(Path input) throws IOException {
        List<Path> files = Files.isDirectory(input) ? cocoFiles(input) : List.of(input);
        Sections names = namesFile.isEmpty() ? null : Sections.read(namesFile.get(), faults, annotation -> false);
        List<String> prefixes = Places.prefixes(files);
        List<Linker> parts = faults.readEach(files, index -> {
            Sections sections = Sections.read(files.get(index), faults, this::isWanted);
            return new Linker(
                    files.get(index), prefixes.get(index), sections, names == null ? sections : names, faults);
        });
        Map<String, Path> owners = new HashMap<>();
        for (Linker part : parts) {
            for (String image : part.sceneIds) {
                Path other = owners.put(image, part.file);
                if (other != null) {
                    throw InputException.in(
                            part.file,
                            "image " + Faults.quote(image) + " is also in " + other + "; pass one of the files");
                }
            }
        }
        detections.check(input);
        return Places.describe(
                SceneBuilder.merge(parts.stream().map(part -> part.builder).toList()));
    }

    private List<Path> cocoFiles(Path folder) throws IOException {
        List<Path> all = Folders.list(folder, CocoReader.JSON);
        List<Path> files =
                all.stream().filter(file -> !isOtherJson(Text.head(file))).toList();
        if (files.isEmpty()) {
            throw InputException.in(folder, "the folder holds no COCO file");
        }
        job.tally("JSON files that are not COCO left out", all.size() - files.size());
        return files;
    }

    /** A file that is no JSON at all may be a damaged one of ours, and must be reported. */
    private static boolean isOtherJson(String head) {
        String start = head.stripLeading();
        return (start.startsWith("{") || start.startsWith("[")) && !CocoReader.isCoco(head, true);
    }

    private boolean isWanted(Annotation annotation) {
        if (annotation.crowd && !crowds) {
            job.tally("crowds left out (--crowds keeps them)", 1);
            return false;
        }
        return detections.keeps(annotation.score);
    }
}
