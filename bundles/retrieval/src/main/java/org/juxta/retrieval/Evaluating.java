package org.juxta.retrieval;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.ImageSet;
import org.juxta.api.pipeline.LeasedDescriptor;
import org.juxta.api.retrieval.Evaluation;
import org.juxta.toolkit.files.Fingerprints;
import org.juxta.toolkit.files.FolderDescriptors;

/** One run of {@code evaluate} for one descriptor. The vectors are those that an index of whole images would have. */
final class Evaluating {
    private final List<String> classes = new ArrayList<>();
    private final List<SparseVector> vectors = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();
    private final LeasedDescriptor descriptor;
    private final Job job;

    Evaluating(Path folder, ImageSet set, LeasedDescriptor descriptor, Job job) {
        this.descriptor = descriptor;
        this.job = job;
        requireClasses(
                folder,
                set.images().stream()
                        .map(entry -> classOf(folder, entry.file()))
                        .toList());
        long lacking = Embedder.fit(descriptor, set, Tiling.WHOLE, job).embed(set, job, one -> {
            classes.add(classOf(folder, one.tile().file()));
            vectors.add(one.vector());
        });
        if (lacking > 0) {
            job.note(Lens.LEFT_OUT + ": " + lacking);
        }
        requireClasses(folder, classes);
        for (int first = 0; first < vectors.size(); first += Column.MOST_ROWS) {
            tables.add(new MemoryTable(vectors.subList(first, Math.min(vectors.size(), first + Column.MOST_ROWS))));
        }
    }

    /** Folders such as {@code train} and {@code images} name no class. */
    private static String classOf(Path folder, Path file) {
        List<String> names =
                List.of(Fingerprints.slashed(folder.relativize(file)).split("/", -1));
        List<String> folders = names.subList(0, names.size() - 1);
        String telling = folders.stream()
                .filter(name -> !FolderDescriptors.isSplit(name) && !FolderDescriptors.isContainer(name))
                .collect(Collectors.joining("/"));
        return !telling.isEmpty() ? telling : folders.isEmpty() ? "." : String.join("/", folders);
    }

    private static void requireClasses(Path folder, List<String> classes) {
        if (classes.stream().distinct().count() < 2) {
            throw InputException.in(folder, "evaluate needs images in two subfolders at least, one for each class");
        }
    }

    Evaluation at(List<Integer> asked) {
        int others = vectors.size() - 1;
        List<Integer> possible =
                asked.stream().filter(k -> k <= others).distinct().sorted().toList();
        List<Integer> ks = possible.isEmpty() ? List.of(others) : possible;
        if (!ks.containsAll(asked)) {
            job.note("each query has only " + others + " other images, so no larger k is shown");
        }
        int[][] right = new int[vectors.size()][];
        job.parallel("searching", right.length, query -> right[query] = rightHits(query, ks));
        Map<String, List<int[]>> byClass = new HashMap<>();
        for (int query = 0; query < right.length; query++) {
            byClass.computeIfAbsent(classes.get(query), name -> new ArrayList<>())
                    .add(right[query]);
        }
        Map<String, Evaluation.Curve> curves = new HashMap<>();
        byClass.forEach((name, queries) -> curves.put(name, curve(queries, ks)));
        return new Evaluation(descriptor.name(), ks, curve(List.of(right), ks), curves);
    }

    /** For each k, how many of the first k hits have the query's class. */
    private int[] rightHits(int query, List<Integer> ks) {
        double[] distances = new double[vectors.size()];
        for (int table = 0; table < tables.size(); table++) {
            double[] some = Scan.distances(descriptor.metric(), vectors.get(query), tables.get(table));
            System.arraycopy(some, 0, distances, table * Column.MOST_ROWS, some.length);
        }
        distances[query] = Double.POSITIVE_INFINITY;
        int[] hits = Scan.nearest(distances, ks.get(ks.size() - 1));
        int[] right = new int[ks.size()];
        for (int at = 0, rank = 0, count = 0; at < right.length; at++) {
            for (; rank < ks.get(at); rank++) {
                count += classes.get(hits[rank]).equals(classes.get(query)) ? 1 : 0;
            }
            right[at] = count;
        }
        return right;
    }

    private static Evaluation.Curve curve(List<int[]> queries, List<Integer> ks) {
        return new Evaluation.Curve(
                queries.size(),
                IntStream.range(0, ks.size())
                        .mapToObj(at ->
                                queries.stream().mapToLong(right -> right[at]).sum()
                                        / ((double) queries.size() * ks.get(at)))
                        .toList());
    }
}
