package org.juxta.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.Pixels;
import org.juxta.api.report.Origin;
import org.juxta.api.scene.Frame;

/**
 * What the parts of a report share: labels, and views of images. Each is stored once and named by its number. Pictures
 * go to the views in the order of their adding, until the budget is spent.
 */
final class Album {
    static final int MOST_PICTURES = 600;
    /** For all pictures together, as they stand in the file. */
    static final int PICTURE_BYTES = 8_000_000;
    /** The length of a view's longer side. */
    private static final double SIDE = 1000;

    static final String OVER_BUDGET = "picture left out to keep the file small";
    static final String UNREADABLE = "the image cannot be read";
    private static final int BATCH = 16;

    record View(String image, int width, int height, Optional<Integer> picture, String note, List<Trace> others) {}

    /** Its pixels throw an {@link InputException} if they cannot be read. */
    record Draft(String image, Frame canvas, Optional<Supplier<Pixels>> pixels, String note, List<Trace> others) {}

    private final Map<String, Integer> labels = new LinkedHashMap<>();
    private final List<Draft> drafts = new ArrayList<>();
    private int wanted;

    /** The frame in which a view of this size is drawn. */
    static Frame canvas(double width, double height) {
        double scale = SIDE / Math.max(width, height);
        return Frame.of(Math.max(1, Math.rint(width * scale)), Math.max(1, Math.rint(height * scale)));
    }

    /** Joins the remarks that say something. */
    static String note(String... remarks) {
        return Stream.of(remarks).filter(remark -> !remark.isEmpty()).collect(Collectors.joining("; "));
    }

    int label(String name) {
        return labels.computeIfAbsent(name, unused -> labels.size());
    }

    List<Integer> labels(List<String> names) {
        return names.stream().map(this::label).toList();
    }

    boolean takesPictures() {
        return wanted < MOST_PICTURES;
    }

    int add(Draft draft) {
        wanted += draft.pixels().isPresent() ? 1 : 0;
        drafts.add(draft);
        return drafts.size() - 1;
    }

    /** Reads the pictures, and makes the page. */
    String page(Record body, Origin origin, Job job) {
        Map<Integer, Optional<String>> thumbnails = thumbnails(job);
        Map<String, Integer> pictures = new LinkedHashMap<>();
        List<View> views = new ArrayList<>();
        for (Draft draft : drafts) {
            boolean tried = thumbnails.containsKey(views.size());
            Optional<Integer> picture = thumbnails
                    .getOrDefault(views.size(), Optional.empty())
                    .map(data -> pictures.computeIfAbsent(data, unused -> pictures.size()));
            String lack = picture.isPresent() || draft.pixels().isEmpty() ? "" : tried ? UNREADABLE : OVER_BUDGET;
            views.add(new View(
                    Discretion.name(draft.image()),
                    (int) draft.canvas().width(),
                    (int) draft.canvas().height(),
                    picture,
                    note(lack, draft.note()),
                    draft.others()));
        }
        job.tally("pictures in the report", pictures.size());
        job.tally("pictures left out of the report to keep it small", count(views, OVER_BUDGET));
        job.tally("pictures that cannot be read for the report", count(views, UNREADABLE));
        job.check();
        return Page.of(new Page.Report(
                Discretion.of(origin), List.copyOf(labels.keySet()), views, List.copyOf(pictures.keySet()), body));
    }

    private static long count(List<View> views, String lack) {
        return views.stream().filter(view -> view.note().startsWith(lack)).count();
    }

    /** By the number of the view; empty for an image that cannot be read. */
    private Map<Integer, Optional<String>> thumbnails(Job job) {
        List<Integer> due = Stream.iterate(0, at -> at < drafts.size(), at -> at + 1)
                .filter(at -> drafts.get(at).pixels().isPresent())
                .limit(MOST_PICTURES)
                .toList();
        Map<Integer, Optional<String>> thumbnails = new LinkedHashMap<>();
        long bytes = 0;
        for (int first = 0; first < due.size(); first += BATCH) {
            List<Integer> batch = due.subList(first, Math.min(due.size(), first + BATCH));
            String[] made = new String[batch.size()];
            job.parallel("drawing", made.length, at -> made[at] = thumbnail(drafts.get(batch.get(at))));
            for (int at = 0; at < made.length; at++) {
                bytes += made[at].length();
                if (bytes > PICTURE_BYTES) {
                    return thumbnails;
                }
                thumbnails.put(batch.get(at), Optional.of(made[at]).filter(data -> !data.isEmpty()));
            }
        }
        return thumbnails;
    }

    private static String thumbnail(Draft draft) {
        try {
            return Thumbnail.of(draft.pixels().orElseThrow().get());
        } catch (InputException unreadable) {
            return "";
        }
    }
}
