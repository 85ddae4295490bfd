package org.juxta.annotations.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    private record Result(List<ObjectRows> blocks, String renamed) {}

    SceneCollection read() throws IOException {
        List<Path> files =
                Folders.list(input, TableReader.TABLES.or(Folders.ending("txt").and(file -> hasObjects(file, chosen))));
        if (files.isEmpty()) {
            throw InputException.in(input, "the folder holds no table");
        }
        List<String> prefixes = Places.prefixes(files);
        boolean parallel = files.size() <= job.threads();
        List<Result> results = faults.readEach(files, index -> read(files.get(index), prefixes.get(index), parallel));
        new TreeSet<>(results.stream().map(Result::renamed).toList())
                .stream().filter(renamed -> !renamed.isEmpty()).forEach(renamed -> job.note("columns: " + renamed));
        List<ObjectRows> blocks =
                results.stream().flatMap(result -> result.blocks.stream()).toList();
        ImageSizes sizes = new ImageSizes();
        blocks.forEach(block -> sizes.include(block.sizes));
        SceneCollection scenes =
                SceneBuilder.merge(blocks.stream().map(block -> block.builder).toList());
        if (scenes.sceneCount() == 0) {
            throw Table.noRows(input);
        }
        return Places.describe(scenes.withConstantsAsDescriptors());
    }

    private Result read(Path file, String prefix, boolean parallel) throws IOException {
        Table table = new Table(file, names -> new Mapping(names, chosen).givesObjects(), faults);
        Mapping mapping = new Mapping(table.header().names(), chosen);
        Mapping.Form form = mapping.check(table, folder);
        List<ObjectRows> blocks =
                table.read(parallel, block -> new ObjectRows(table, mapping, form, prefix, decimal, block.lineCount()));
        Decimals.check(blocks.stream().map(block -> block.decimals).toList());
        long rowsBefore = 0;
        for (ObjectRows block : blocks) {
            block.builder.shiftIds(rowsBefore);
            rowsBefore += block.rows;
        }
        job.tally("tables without an image column, each read as one image", mapping.column(Role.IMAGE) < 0 ? 1 : 0);
        return new Result(blocks, mapping.renamed());
    }
}
