package org.juxta.annotations.coco;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.juxta.annotations.files.Detections;
import org.juxta.annotations.files.Marks;
import org.juxta.annotations.files.Places;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;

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
        List<Path> files = Marks.jsonFiles(
                input, Folders.list(input, CocoReader.JSON), "COCO", head -> CocoReader.isCoco(head, true), job);
        Sections names = namesFile.isEmpty() ? null : Sections.read(namesFile.get(), faults, annotation -> false);
        List<String> prefixes = Places.prefixes(files);
        List<Linker> parts = faults.readEach(files, index -> {
            Sections sections = Sections.read(files.get(index), faults, this::isWanted);
            return new Linker(
                    files.get(index), prefixes.get(index), sections, names == null ? sections : names, faults);
        });
        detections.check(input);
        return Places.merge(parts.stream()
                .map(part -> new Places.Part(part.file, part.sceneIds, part.builder))
                .toList());
    }

    private boolean isWanted(Annotation annotation) {
        if (annotation.crowd && !crowds) {
            job.tally("crowds left out (--crowds keeps them)", 1);
            return false;
        }
        return detections.keeps(annotation.score);
    }
}
