package org.juxta.annotations.dota;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.juxta.annotations.files.Marks;
import org.juxta.annotations.files.Numbers;
import org.juxta.annotations.files.SceneFiles;
import org.juxta.annotations.files.Sheet;
import org.juxta.annotations.files.TextNames;
import org.juxta.annotations.files.Uprights;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads DOTA's text files: four corners, a label and a mark of difficulty in each row. */
@Component
public final class DotaReader implements SceneReader {

    private static final Predicate<Path> TEXT = Folders.ending("txt");
    private static final Pattern HEADER = Pattern.compile("(?i)\\s*(imagesource|gsd|acquisition dates)\\s*:.*");
    private static final int CORNER_NUMBERS = 8;

    @Override
    public String name() {
        return "dota";
    }

    @Override
    public String description() {
        return "DOTA's oriented boxes: one file, a folder of them, or a data set's root";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(Uprights.DRAWN_ON, Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        return Folders.glance(input, TEXT, file -> Marks.DOTA.isIn(Text.head(file)));
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        Faults faults = new Faults(arguments, job);
        SceneFiles files = new SceneFiles(input, TEXT, all -> labelFiles(input, all, job), faults);
        return files.merge(files.readEach((file, id) -> read(file, id, faults)), arguments);
    }

    /** A file among labels is one, whatever it holds: a damaged one must be reported. */
    private static List<Path> labelFiles(Path input, List<Path> all, Job job) {
        Set<Path> folders = new HashSet<>();
        for (Path file : all) {
            if (!folders.contains(file.getParent())
                    && (file.resolveSibling("").endsWith("labelTxt") || Marks.DOTA.isIn(Text.head(file)))) {
                folders.add(file.getParent());
            }
        }
        List<Path> files = all.stream()
                .filter(file ->
                        folders.contains(file.getParent()) && !TextNames.isList(file) && !TextNames.isProse(file))
                .toList();
        if (files.isEmpty()) {
            throw InputException.in(input, "the folder holds no DOTA label file");
        }
        job.tally("text files that are no labels left out", all.size() - files.size());
        return files;
    }

    private static SceneBuilder read(Path file, String id, Faults faults) {
        Sheet sheet = new Sheet(new SceneBuilder(), id, faults.job());
        List<String> lines = Text.lines(file);
        int rows = 0;
        for (int line = 1; line <= lines.size(); line++) {
            List<String> words = Text.words(lines.get(line - 1));
            if (!words.isEmpty()
                    && (rows > 0 || !HEADER.matcher(lines.get(line - 1)).matches())) {
                int number = ++rows;
                faults.guard("rows", file, line, () -> add(sheet, number, words));
            }
        }
        return sheet.finish();
    }

    private static void add(Sheet sheet, int number, List<String> words) {
        if (words.size() <= CORNER_NUMBERS || !Double.isNaN(Numbers.parse(words.get(CORNER_NUMBERS)))) {
            throw new InputException("a row needs eight numbers and then a label, separated by blanks");
        }
        double[] corners = words.stream()
                .limit(CORNER_NUMBERS)
                .mapToDouble(Numbers::ofWord)
                .toArray();
        String last = words.get(words.size() - 1);
        boolean graded = last.matches("[0-9]");
        String label = Text.composed(String.join(" ", words.subList(CORNER_NUMBERS, words.size() - (graded ? 1 : 0))));
        if (!graded && !Double.isNaN(Numbers.parse(last))) {
            throw new InputException("the last number, " + last + ", is no mark of difficulty");
        }
        sheet.addPolygon(new Sheet.Mark(number, null, label, graded ? Map.of("difficult", last) : Map.of()), corners);
    }
}
