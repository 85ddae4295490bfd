package org.juxta.annotations.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.juxta.annotations.files.Blocks;
import org.juxta.annotations.files.Places;
import org.juxta.annotations.files.Sheet;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.TablePieces.Piece;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.FolderDescriptors;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;

/** One reading of a table of objects, or of a folder of them. */
final class ObjectTables {
    private static final double SPARE_ROOM = 1.02;

    private final Path input;
    private final boolean folder;
    private final Map<Role, String> chosen;
    private final Optional<String> decimal;
    private final Faults faults;
    private final Job job;

    ObjectTables(Path input, Arguments arguments, Job job) {
        this.input = input;
        this.job = job;
        folder = Files.isDirectory(input);
        chosen = Mapping.parse(arguments.find(TableReader.COLUMNS).orElse(""));
        decimal = arguments.find(Decimals.DECIMAL);
        faults = new Faults(arguments, job);
    }

    static boolean hasObjects(Path file, Map<Role, String> chosen) {
        return Header.find(file, names -> new Mapping(names, chosen).givesObjects())
                .filter(header -> new Mapping(header.names(), chosen).givesObjects())
                .isPresent();
    }

    /** Whether any table has columns for the size of its images. */
    boolean stateSizes() throws IOException {
        return files().stream()
                .flatMap(piece ->
                        Header.find(piece.file(), names -> new Mapping(names, chosen).givesObjects()).stream())
                .anyMatch(header -> new Mapping(header.names(), chosen).column(Role.WIDTH) >= 0);
    }

    /** The blocks of one file, joined as they come, so that their columns need not be held twice. */
    private static final class Joined {
        private final SceneBuilder builder = new SceneBuilder();
        private final ImageSizes sizes = new ImageSizes();
        private final List<Decimals> decimals = new ArrayList<>();
        private final String renamed;
        private long rows;
        private long emptyRows;
        private long unlabelled;

        Joined(String renamed) {
            this.renamed = renamed;
        }

        void include(ObjectRows block) {
            block.builder.shiftIds(rows);
            rows += block.rows;
            emptyRows += block.emptyRows;
            unlabelled += block.unlabelled;
            builder.expect(block.share < 1 ? (long) (SPARE_ROOM * rows / block.share) : 0);
            builder.include(block.builder);
            sizes.include(block.sizes);
            decimals.add(block.decimals);
        }
    }

    List<Piece> files() throws IOException {
        // A table of descriptors may lie among the others.
        List<Path> others = job.sources().stream()
                .map(file -> file.toAbsolutePath().normalize())
                .toList();
        List<Path> files = Folders.list(
                input,
                TableReader.TABLES
                        .or(Folders.ending("txt").and(file -> hasObjects(file, chosen)))
                        .and(file -> !others.contains(file.toAbsolutePath().normalize())));
        if (files.isEmpty()) {
            throw InputException.in(input, "the folder holds no table");
        }
        List<String> prefixes = Places.prefixes(files);
        return IntStream.range(0, files.size())
                .mapToObj(at -> piece(files.get(at), prefixes.get(at), Blocks.Span.ALL))
                .toList();
    }

    private static Piece piece(Path file, String prefix, Blocks.Span span) {
        return new Piece(file, prefix, span.start(), span.end(), span.firstLine());
    }

    /** A file that may be skipped as bad is skipped whole, so it is read whole. */
    List<Piece> cut(Piece whole, long bytes) throws IOException {
        Path file = whole.file();
        if ((folder && faults.skips()) || FileNames.isGzipped(FileNames.name(file)) || Files.size(file) <= bytes) {
            return List.of(whole);
        }
        return Blocks.spans(file, bytes, job).stream()
                .map(span -> piece(file, whole.prefix(), span))
                .toList();
    }

    SceneCollection read() throws IOException {
        List<Piece> files = files();
        boolean parallel = files.size() <= job.threads();
        SceneCollection scenes = merge(
                faults.readEach(files.stream().map(Piece::file).toList(), index -> read(files.get(index), parallel)));
        if (scenes.sceneCount() == 0) {
            throw Table.noRows(input);
        }
        return Places.describe(scenes.withConstantsAsDescriptors());
    }

    SceneCollection read(Piece piece) throws IOException {
        try {
            return merge(List.of(read(piece, false)));
        } catch (InputException fault) {
            new Faults(job, folder && faults.skips()).skip("files", fault);
            return merge(List.of());
        }
    }

    private SceneCollection merge(List<Joined> results) {
        new TreeSet<>(results.stream().map(file -> file.renamed).toList())
                .stream().filter(renamed -> !renamed.isEmpty()).forEach(renamed -> job.note("columns: " + renamed));
        Joined all = results.isEmpty() ? new Joined("") : results.get(0);
        all.builder.expect(results.stream().mapToLong(file -> file.rows).sum());
        long apart =
                results.stream().mapToLong(file -> file.builder.sceneCount()).sum();
        results.stream().skip(1).forEachOrdered(file -> {
            all.sizes.include(file.sizes);
            all.builder.include(file.builder);
        });
        job.tally("parts of images joined to those in another table", apart - all.builder.sceneCount());
        return all.builder.drain();
    }

    private Joined read(Piece piece, boolean parallel) throws IOException {
        Table table = new Table(piece.file(), names -> new Mapping(names, chosen).givesObjects(), faults);
        Mapping mapping = new Mapping(table.header().names(), chosen);
        Mapping.Form form = mapping.check(table, folder);
        Joined joined = new Joined(mapping.renamed());
        String prefix = prefix(piece, mapping);
        table.read(
                new Blocks.Span(piece.start(), piece.end(), piece.firstLine()),
                parallel,
                block -> new ObjectRows(table, mapping, form, prefix, decimal, block),
                joined::include);
        Decimals.check(joined.decimals);
        job.tally("rows with an image and no object", joined.emptyRows);
        job.tally("objects without a label, called '" + Sheet.UNLABELLED + "'", joined.unlabelled);
        job.tally(
                "tables without an image column, each read as one image",
                mapping.column(Role.IMAGE) < 0 && piece.start() == 0 ? 1 : 0);
        return joined;
    }

    /** The tables of two splits, or of two runs that number their images, use the same names for other images. */
    private String prefix(Piece piece, Mapping mapping) {
        String stem = Text.composed(FileNames.stem(FileNames.name(piece.file())));
        boolean split = mapping.column(Role.IMAGE) >= 0 && FolderDescriptors.isSplit(stem);
        if (!folder || !(split || mapping.numbersImages())) {
            return piece.prefix();
        }
        job.note("each table has images of its own, whose names start with the table's");
        return piece.prefix() + stem + (split ? "/" : ":");
    }
}
