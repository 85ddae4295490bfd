package org.juxta.annotations.yolo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.juxta.annotations.files.Detections;
import org.juxta.annotations.files.ImageHeaders;
import org.juxta.annotations.files.Pairing;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;

/** One reading of a label file, a folder of them, a data set's root or its YAML file. */
final class YoloFiles {
    private static final Pattern SIZE = Pattern.compile("([1-9][0-9]{0,8})[xX]([1-9][0-9]{0,8})");

    private final Path input;
    private final Job job;
    private final LabelFile.Settings settings;
    private final ClassFinder classes;
    private final Optional<Frame> givenSize;
    private final Optional<Splits> splits;

    YoloFiles(Path given, Arguments arguments, Job job) {
        boolean yaml = YoloReader.YAML.test(given) && !Files.isDirectory(given);
        this.input = yaml ? Objects.requireNonNullElse(given.getParent(), Path.of(".")) : given;
        this.job = job;
        job.reads(input);
        splits = yaml ? Optional.of(new Splits(given)) : Optional.empty();
        settings = new LabelFile.Settings(
                arguments.find(YoloReader.ROWS), new Detections(arguments, job), new Faults(arguments, job));
        classes = new ClassFinder(
                input,
                Detections.namesFile(arguments).or(() -> Optional.of(given).filter(file -> yaml)));
        givenSize = arguments.find(YoloReader.IMAGE_SIZE).map(YoloFiles::size);
    }

    private static Frame size(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()) {
            throw new InputException("--image-size must be like 640x480, not " + Faults.quote(text));
        }
        return Frame.of(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    SceneCollection read() throws IOException {
        List<Pairing.Pair> pairs = pairs();
        List<Path> files = pairs.stream()
                .map(pair -> Objects.requireNonNullElse(pair.annotations(), input))
                .toList();
        PoseLengths poses = new PoseLengths(
                pairs.stream()
                        .map(Pairing.Pair::annotations)
                        .filter(Objects::nonNull)
                        .toList(),
                job);
        List<Optional<Frame>> sizes = sizes(pairs);
        boolean inPixels = sizes.stream().anyMatch(Optional::isPresent);
        List<LabelFile> scenes =
                settings.faults().readEach(files, index -> read(pairs.get(index), sizes.get(index), inPixels, poses));
        refusePoses(scenes.stream().flatMap(scene -> scene.guesses.stream()).toList());
        settings.detections().check(input);
        return Pairing.describe(
                SceneBuilder.merge(scenes.stream().map(scene -> scene.builder).toList()), pairs);
    }

    private List<Pairing.Pair> pairs() throws IOException {
        List<Path> listed = Folders.list(input, YoloReader.TEXT.or(FileNames::isImage));
        List<Path> all = splits.map(named -> named.select(listed, job)).orElse(listed);
        Pairing pairing = new Pairing(input, all, job);
        if (!Files.isDirectory(input)) {
            return pairing.pairs(all, image -> false, job);
        }
        TextFiles texts = new TextFiles(all.stream().filter(YoloReader.TEXT).toList(), pairing, job);
        if (texts.labels.isEmpty()) {
            throw InputException.in(input, "the folder holds no YOLO label file");
        }
        // An image without labels is a background, unless it lies elsewhere, as the plots of a training run do.
        Set<Path> labelFolders = texts.labels.stream().map(TextFiles::folder).collect(Collectors.toSet());
        Predicate<Path> counts = image -> labelFolders.contains(TextFiles.folder(image))
                || TextFiles.isUnder(image, "images")
                || TextFiles.isUnder(image, "JPEGImages");
        List<Pairing.Pair> pairs = new ArrayList<>(pairing.pairs(texts.labels, counts, job));
        pairs.forEach(
                pair -> texts.listedStems.remove(pair.id().substring(pair.id().lastIndexOf('/') + 1)));
        texts.listedStems.forEach(stem -> pairs.add(new Pairing.Pair(stem, null, null)));
        job.tally("listed images without a label file, read as empty scenes", texts.listedStems.size());
        return pairs;
    }

    private List<Optional<Frame>> sizes(List<Pairing.Pair> pairs) {
        List<Optional<Frame>> sizes = new ArrayList<>(Collections.nCopies(pairs.size(), Optional.empty()));
        job.parallel(
                "reading sizes",
                pairs.size(),
                index -> sizes.set(
                        index,
                        Optional.ofNullable(pairs.get(index).image())
                                .flatMap(ImageHeaders::read)
                                .map(ImageHeaders.Header::size)
                                .or(() -> givenSize)));
        return sizes;
    }

    private LabelFile read(Pairing.Pair pair, Optional<Frame> size, boolean inPixels, PoseLengths poses)
            throws IOException {
        LabelFile scene = new LabelFile(pair.id(), size, settings, poses);
        Path file = pair.annotations();
        if (file != null) {
            // Among pixels, all objects of a scene in fractions would be within any radius of each other.
            if (inPixels && size.isEmpty() && Text.lines(file).stream().anyMatch(line -> !line.isBlank())) {
                throw InputException.in(
                        file,
                        "its image is missing or unreadable, while others give their sizes; give its size with --image-size, or leave it out with --skip-bad");
            }
            Optional<Classes> names = classes.of(file);
            names.map(Classes::file).ifPresent(job::reads);
            scene.read(file, names);
        }
        return scene;
    }

    /** Polygons differ in length and seldom fit a box of their first four numbers. Poses do neither. */
    private static void refusePoses(List<LabelFile.Guess> guesses) {
        List<LabelFile.Guess> doubtful =
                guesses.stream().filter(LabelFile.Guess::couldBePose).toList();
        if (4 * doubtful.size() > 3 * guesses.size()
                && guesses.stream().map(LabelFile.Guess::numbers).distinct().count() == 1) {
            throw InputException.at(
                    doubtful.get(0).file(),
                    doubtful.get(0).line(),
                    "the rows could be polygons, or boxes with keypoints or a track's id;"
                            + " say which with --rows polygon or --rows pose");
        }
    }
}
