package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;
import org.juxta.toolkit.scenes.Relabelling;

/** Reads what is to become of the labels of a collection. */
final class LabelChanges {
    private final Set<String> known;
    private final Job job;
    private final Map<String, String> changes = new HashMap<>();

    LabelChanges(List<String> labels, Job job) {
        this.known = Set.copyOf(labels);
        this.job = job;
    }

    /** Takes {@code a=b}, {@code a,b=c} or {@code a=b,c=d}. */
    void rename(String given) {
        String text = Text.composed(given);
        List<String> pairs = List.of(text.split(",", -1));
        for (String pair : pairs.stream().allMatch(part -> part.contains("=")) ? pairs : List.of(text)) {
            int sign = sign(pair);
            if (sign < 0 || pair.substring(sign + 1).isBlank()) {
                throw new InputException("--rename takes OLD=NEW, not " + Faults.quote(pair));
            }
            labels(pair.substring(0, sign)).forEach(label -> change(required(label), pair.substring(sign + 1)));
        }
    }

    void drop(String text) {
        labels(Text.composed(text)).forEach(label -> change(required(label), Relabelling.DROPPED));
    }

    /** One file may serve several data sets, so it can name labels that this one lacks. */
    void read(Path file) {
        List<String> lines = Text.lines(file);
        for (int line = 1; line <= lines.size(); line++) {
            try {
                readLine(Text.composed(lines.get(line - 1)));
            } catch (InputException fault) {
                throw InputException.at(file, line, String.valueOf(fault.getMessage()));
            }
        }
        long strangers = changes.keySet().stream()
                .filter(label -> !known.contains(label))
                .count();
        if (strangers == changes.size()) {
            throw InputException.in(file, "it names no label that the input has");
        }
        job.tally("labels in " + file + " that no object has", strangers);
    }

    private void readLine(String line) {
        if (line.isBlank()) {
            return;
        }
        int sign = sign(line);
        if (sign < 0) {
            throw new InputException("write OLD=NEW to rename a label, or OLD= to drop it, not " + Faults.quote(line));
        }
        labels(line.substring(0, sign)).forEach(label -> change(label, line.substring(sign + 1)));
    }

    /** Where the old label ends. It may hold the sign itself, as the items of records do. */
    private int sign(String pair) {
        for (int at = pair.lastIndexOf('='); at > 0; at = pair.lastIndexOf('=', at - 1)) {
            if (known.contains(pair.substring(0, at).strip())) {
                return at;
            }
        }
        return pair.indexOf('=');
    }

    /** Commas part labels, unless one is spelled just so. */
    private List<String> labels(String text) {
        return known.contains(text.strip())
                ? List.of(text.strip())
                : Stream.of(text.split(",", -1)).map(String::strip).toList();
    }

    private String required(String label) {
        if (!known.contains(label)) {
            throw InputException.unknown("label", label, known);
        }
        return label;
    }

    private void change(String label, String name) {
        if (!changes.computeIfAbsent(label, unused -> name.strip()).equals(name.strip())) {
            throw new InputException("the label " + Faults.quote(label) + " is changed in two ways");
        }
    }

    Relabelling relabelling() {
        return new Relabelling(Map.copyOf(changes));
    }
}
