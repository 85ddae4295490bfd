package org.juxta.annotations.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.juxta.annotations.files.Places;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;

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

    /** The blocks of one file, joined as they come, so that their columns need not be held twice. */
    private static final class Joined {
        private final SceneBuilder builder = new SceneBuilder();
        private final ImageSizes sizes = new ImageSizes();
        private final List<Decimals> decimals = new ArrayList<>();
        private final String renamed;
        private long rows;

        Joined(String renamed) {
            this.renamed = renamed;
        }

        void include(ObjectRows block) {
            block.builder.shiftIds(rows);
            rows += block.rows;
            builder.expect(block.share < 1 ? (long) (SPARE_ROOM * rows / block.share) : 0);
            builder.include(block.builder);
            sizes.include(block.sizes);
            decimals.add(block.decimals);
        }
    }

    SceneCollection read() throws IOException {
        List<Path> files =
                Folders.list(input, TableReader.TABLES.or(Folders.ending("txt").and(file -> hasObjects(file, chosen))));
        if (files.isEmpty()) {
            throw InputException.in(input, "the folder holds no table");
        }
        List<String> prefixes = Places.prefixes(files);
        boolean parallel = files.size() <= job.threads();
        List<Joined> results = faults.readEach(files, index -> read(files.get(index), prefixes.get(index), parallel));
        new TreeSet<>(results.stream().map(file -> file.renamed).toList())
                .stream().filter(renamed -> !renamed.isEmpty()).forEach(renamed -> job.note("columns: " + renamed));
        Joined all = results.isEmpty() ? new Joined("") : results.get(0);
        all.builder.expect(results.stream().mapToLong(file -> file.rows).sum());
        results.stream().skip(1).forEachOrdered(file -> {
            all.sizes.include(file.sizes);
            all.builder.include(file.builder);
        });
        SceneCollection scenes = all.builder.drain();
        if (scenes.sceneCount() == 0) {
            throw Table.noRows(input);
        }
        return Places.describe(scenes.withConstantsAsDescriptors());
    }

    private Joined read(Path file, String prefix, boolean parallel) throws IOException {
        Table table = new Table(file, names -> new Mapping(names, chosen).givesObjects(), faults);
        Mapping mapping = new Mapping(table.header().names(), chosen);
        Mapping.Form form = mapping.check(table, folder);
        Joined joined = new Joined(mapping.renamed());
        table.read(parallel, block -> new ObjectRows(table, mapping, form, prefix, decimal, block), joined::include);
        Decimals.check(joined.decimals);
        job.tally("tables without an image column, each read as one image", mapping.column(Role.IMAGE) < 0 ? 1 : 0);
        return joined;
    }
}
